package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;

/** Succeeds with a probability. */
public final class Chance extends Task {
    private final Value probability;

    public Chance(NodeContext node) {
        super(node.basis());
        this.probability = node.value("Probability");
    }

    @Override
    protected Status run(LiveAgent agent) {
        return Status.of(agent.random() < probability.number(agent));
    }
}
