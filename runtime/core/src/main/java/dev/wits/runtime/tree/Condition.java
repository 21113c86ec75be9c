package dev.wits.runtime.tree;

import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;

/** Succeeds if an expression, or one of the game's conditions, is true. */
final class Condition extends Task {
    private final BoolValue test;

    Condition(Blueprint node) {
        super(node.basis());
        Value that = node.optionalValue("That");
        this.test = that == null ? node.condition() : agent -> that.bool((LiveAgent) agent);
    }

    @Override
    protected Status run(LiveAgent agent) {
        return Status.of(test.get(agent));
    }
}
