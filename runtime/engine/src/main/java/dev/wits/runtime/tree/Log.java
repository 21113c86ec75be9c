package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;

/** Writes a line to the log. */
public final class Log extends Task {
    private final Value message;

    public Log(NodeContext node) {
        super(node.basis());
        this.message = node.value("Message");
    }

    @Override
    protected Status run(LiveAgent agent) {
        agent.simulation().reports.log(agent, message.show(agent));
        return Status.SUCCESS;
    }
}
