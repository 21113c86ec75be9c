package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Inbox;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;

/** Runs until an event comes. */
final class WaitFor extends Task {
    private final String event;

    WaitFor(Blueprint node) {
        super(node.basis());
        this.event = node.source().text("Event");
    }

    @Override
    protected Status run(LiveAgent agent) {
        Inbox inbox = agent.inbox();
        return inbox != null && inbox.take(event) ? Status.SUCCESS : Status.RUNNING;
    }
}
