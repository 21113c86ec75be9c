package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;

/** Succeeds if an expression is true. */
public final class Condition extends Task {
    private final Value that;

    public Condition(NodeContext node) {
        super(node.basis());
        this.that = node.value("That");
    }

    @Override
    protected boolean isBrief() {
        return true;
    }

    @Override
    protected Status run(LiveAgent agent) {
        return Status.of(that.bool(agent));
    }
}
