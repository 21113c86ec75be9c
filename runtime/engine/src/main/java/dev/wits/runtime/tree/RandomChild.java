package dev.wits.runtime.tree;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;

/** {@code Random}: runs one child, drawn in proportion to its weight. It fails if no weight is above zero. */
final class RandomChild extends OneChild {
    private final Value[] weights;

    RandomChild(Blueprint node) {
        super(node);
        this.weights = node.source().children().stream()
                .map(child -> node.link(child.value("Weight")))
                .toArray(Value[]::new);
    }

    @Override
    int choose(LiveAgent agent) {
        double total = 0;
        for (Value weight : weights) {
            total += Math.max(0, weight.number(agent));
        }
        double left = agent.random() * total;
        int child = NONE;
        for (int i = 0; i < weights.length && left >= 0; i++) {
            double weight = weights[i].number(agent);
            if (weight > 0) {
                child = i;
                left -= weight;
            }
        }
        return child;
    }
}
