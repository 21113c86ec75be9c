package dev.wits.runtime.tree.composite;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import dev.wits.runtime.tree.OneChild;

/** {@code Random}: runs one child, drawn in proportion to its weight. It fails if no weight is above zero. */
public final class RandomChild extends OneChild {
    private final Value[] weights;

    public RandomChild(NodeContext node) {
        super(node);
        this.weights = node.source().children().stream()
                .map(child -> node.link(child.value("Weight")))
                .toArray(Value[]::new);
    }

    @Override
    public int choose(LiveAgent agent) {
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
