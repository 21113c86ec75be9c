package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;

/** Succeeds with a probability. */
final class Chance extends Task {
    private final Value probability;

    Chance(Blueprint node) {
        super(node.basis());
        this.probability = node.value("Probability");
    }

    @Override
    protected Status run(LiveAgent agent) {
        return Status.of(agent.random() < probability.number(agent));
    }
}
