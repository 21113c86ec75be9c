package dev.wits.runtime.engine.event;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.List;

/**
 * Sees that a node which is run again and again, the body of a loop, misses no event. Each run is a round. Whoever runs
 * the body calls {@link #open}, ticks it, ticks it again for as long as it ends and {@link #beginExtraRound} allows,
 * and calls {@link #close}.
 */
public final class LoopEvents {
    private static final FaultException FULL = new FaultException("its loop keeps " + Inbox.PLACES
            + " events, so later ones are dropped; handle them sooner, or give the WaitFor a shorter Keep");

    private final Task body;
    private final EventConsumer[] listeners;
    private final int innermostCount;
    private final boolean admitsOld;
    private final int backlog;

    /**
     * Makes the rounds of a body.
     *
     * @param listeners those inside it, beginning with the ones that are in no other loop inside it
     * @param innermostCount how many of them are in no such loop
     * @param admitsOld whether it is offered the events that a loop around it has kept
     * @param allocator the body's own
     */
    public LoopEvents(
            Task body, List<EventConsumer> listeners, int innermostCount, boolean admitsOld, StateAllocator allocator) {
        this.body = body;
        this.listeners = listeners.toArray(EventConsumer[]::new);
        this.innermostCount = innermostCount;
        this.admitsOld = admitsOld;
        this.backlog = listeners.isEmpty() ? -1 : allocator.layout().oneRef();
        if (listens()) {
            allocator.keep("kept events", this::save, this::restore);
        }
    }

    /** Returns whether anything in the body takes events. */
    public boolean listens() {
        return backlog >= 0;
    }

    public boolean listensFor(Event event) {
        for (EventConsumer listener : listeners) {
            if (listener.listensFor(event)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an event is of use to anything in the body but a sensor. */
    public boolean waitsFor(Event event) {
        for (EventConsumer listener : listeners) {
            if (listener.waitsFor(event)) {
                return true;
            }
        }
        return false;
    }

    /** Does one tick's work of a loop that never ends, and returns the body's last result. */
    public Status tickInRounds(LiveAgent agent) {
        if (!open(agent)) {
            return body.tick(agent);
        }
        try {
            Status status = body.tick(agent);
            while (status != Status.RUNNING && beginExtraRound(agent)) {
                status = body.tick(agent);
            }
            return status;
        } finally {
            close(agent, true);
        }
    }

    /**
     * Offers the body the events that have been kept for it, and then this tick's. Returns false if there are none; then
     * the body is simply ticked once, and nothing needs closing.
     */
    public boolean open(LiveAgent agent) {
        if (!listens()) {
            return false;
        }
        if (!body.isRunning(agent)) {
            beginRound(agent);
        }
        Inbox inbox = agent.inbox();
        return inbox != null
                && (inbox.hasUnpassed() || (agent.refs[backlog] instanceof LoopBacklog kept && kept.size > 0))
                && backlogOf(agent).open(agent.now(), body.isRunning(agent));
    }

    /** Returns whether the body, which has just ended, is to run again at once because events are left. */
    public boolean beginExtraRound(LiveAgent agent) {
        if (!backlogOf(agent).beginExtraRound()) {
            return false;
        }
        beginRound(agent);
        return true;
    }

    /**
     * Ends the tick's work.
     *
     * @param keeps false if the loop is over, so that the events which are left are for the nodes after it
     */
    public void close(LiveAgent agent, boolean keeps) {
        LoopBacklog open = backlogOf(agent);
        if (!open.close(agent, keeps)) {
            agent.report(body.site().node(), FULL);
        }
        if (open.size > 0 && !body.isRunning(agent)) {
            agent.openInbox().noteLeftOver();
        }
    }

    boolean admits(Event event) {
        return (admitsOld || !event.isOld) && listensFor(event);
    }

    /** Returns for how many microseconds an event that nothing has taken is to be kept. */
    long keepSpan(LiveAgent agent, Event event, long since) {
        long span = 0;
        for (int i = 0; i < listeners.length; i++) {
            if (listeners[i].listensFor(event)) {
                span = Math.max(span, listeners[i].keepSpan(agent, event, since, i < innermostCount));
            }
        }
        return span;
    }

    private void beginRound(LiveAgent agent) {
        for (int i = 0; i < innermostCount; i++) {
            listeners[i].beginRound(agent);
        }
    }

    private LoopBacklog backlogOf(LiveAgent agent) {
        if (agent.refs[backlog] instanceof LoopBacklog made) {
            return made;
        }
        LoopBacklog made = new LoopBacklog(this, agent.openInbox());
        agent.refs[backlog] = made;
        return made;
    }

    private List<?> save(LiveAgent agent) {
        return agent.refs[backlog] instanceof LoopBacklog made ? made.save(agent.now()) : List.of();
    }

    private boolean restore(LiveAgent agent, Object saved) {
        agent.refs[backlog] = null;
        if (!((List<?>) saved).isEmpty()) {
            backlogOf(agent).restore((List<?>) saved, agent.now());
        }
        return true;
    }
}
