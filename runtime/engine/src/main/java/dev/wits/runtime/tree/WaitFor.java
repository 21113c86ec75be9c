package dev.wits.runtime.tree;

import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.event.Inbox;

/**
 * Runs until an event comes. Its loop keeps further events for it from then until the round ends, and also those of a
 * tick in which it was aborted or suspended, since it was waiting when they came.
 */
public final class WaitFor extends Task implements EventConsumer {
    private final String name;
    private final long keepSpan;

    /** The agent's int that says it has taken an event in this round of its innermost loop. */
    private final int handling;

    /** The agent's long that holds the {@link Inbox#stamp} at which it was last known to be listening. */
    private final int listenedAt;

    public WaitFor(NodeContext node) {
        super(node.basis());
        this.name = node.source().text("Event");
        this.keepSpan = Clock.micros(node.source().number("Keep"));
        this.handling = node.allocator().count("handling");
        this.listenedAt = node.allocator().layout().oneLong();
    }

    @Override
    protected Status run(LiveAgent agent) {
        Inbox inbox = agent.inbox();
        if (inbox == null || !inbox.take(name)) {
            return Status.RUNNING;
        }
        agent.ints[handling] = 1;
        return Status.SUCCESS;
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        noteListening(agent);
    }

    @Override
    protected void release(LiveAgent agent) {
        noteListening(agent);
    }

    @Override
    public void beginRound(LiveAgent agent) {
        if (agent.ints[handling] != 0) {
            agent.ints[handling] = 0;
            noteListening(agent);
        }
    }

    private void noteListening(LiveAgent agent) {
        Inbox inbox = agent.inbox();
        if (inbox != null) {
            agent.longs[listenedAt] = inbox.nextStamp();
        }
    }

    @Override
    public boolean listensFor(Event event) {
        return event.matches(name);
    }

    @Override
    public long keepSpan(LiveAgent agent, Event event, long since, boolean innermost) {
        return agent.longs[listenedAt] > since || (innermost && agent.ints[handling] != 0) ? keepSpan : 0;
    }
}
