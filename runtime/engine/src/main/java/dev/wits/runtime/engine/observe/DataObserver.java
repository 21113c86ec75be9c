package dev.wits.runtime.engine.observe;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.state.LinkedVariable;

/** Watches an agent change variables and send events. */
public interface DataObserver extends Observer {
    /** A variable has a new value. */
    default void changed(LiveAgent agent, LinkedVariable variable) {}

    /** An event has been put in the agent's outbox. Unless it is cancelled, {@link #sent} follows when it is due. */
    default void scheduled(LiveAgent agent, Event event) {}

    default void sent(LiveAgent agent, Event event) {}
}
