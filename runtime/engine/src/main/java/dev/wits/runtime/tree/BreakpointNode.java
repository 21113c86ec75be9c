package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;
import org.jspecify.annotations.Nullable;

/** Stops in the debugger. Its {@code When} is no guard: it only decides whether to stop. */
public final class BreakpointNode extends Task {
    private final @Nullable Value when;

    public BreakpointNode(NodeContext node) {
        super(node.basis().withoutWhen());
        this.when = node.optionalValue("When");
    }

    @Override
    protected Status run(LiveAgent agent) {
        if (holds(when, agent)) {
            agent.halt(this);
        }
        return Status.SUCCESS;
    }
}
