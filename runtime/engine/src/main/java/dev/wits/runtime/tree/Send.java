package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;

/** Sends an event. */
public final class Send extends Task {
    private final OutgoingEvent sending;

    public Send(NodeContext node) {
        super(node.basis());
        this.sending = new OutgoingEvent(node.source(), node.library(), node::link);
    }

    @Override
    protected Status run(LiveAgent agent) {
        sending.send(agent, agent.entity(), true);
        return Status.SUCCESS;
    }
}
