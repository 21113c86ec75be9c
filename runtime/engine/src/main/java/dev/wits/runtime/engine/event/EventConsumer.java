package dev.wits.runtime.engine.event;

import dev.wits.runtime.engine.LiveAgent;

/** A node that takes events: a wait, or a machine, which stands for all the waits inside it too. */
public interface EventConsumer {
    /** Returns whether the event has a name that it could take. */
    boolean listensFor(Event event);

    /** Returns whether the event is a reason for a loop around it to go round again. For a sensor, none is. */
    default boolean waitsFor(Event event) {
        return listensFor(event);
    }

    /**
     * Returns for how many microseconds a loop is to keep an event that it listens for, or 0 if it is not listening.
     *
     * @param since the {@link Inbox#stamp} at which the loop began this tick's work
     * @param innermost whether no other loop stands between that one and this node
     */
    default long keepSpan(LiveAgent agent, Event event, long since, boolean innermost) {
        return 0;
    }

    /** Says that its innermost loop is beginning a round. */
    default void beginRound(LiveAgent agent) {}

    /** Returns whether it only stands for the waits in some jobs. */
    default boolean runsJobs() {
        return false;
    }
}
