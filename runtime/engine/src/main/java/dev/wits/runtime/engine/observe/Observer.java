package dev.wits.runtime.engine.observe;

import dev.wits.runtime.engine.LiveAgent;
import org.jspecify.annotations.Nullable;

/**
 * A debugger, a test or a trace. It implements one interface for each thing that it observes: {@link NodeObserver},
 * {@link ScoringObserver}, {@link PlanObserver}, {@link DataObserver} and {@link SimulationObserver}. Every hook is
 * called on the simulation's thread, and one that blocks stops the game there.
 */
public interface Observer {
    /**
     * Returns whether it observes an agent. Agents that nobody watches cost
     * nothing. When the answer changes, call {@link Observers#refresh}.
     */
    default boolean watches(LiveAgent agent) {
        return true;
    }

    /** Returns who is to hear what comes into the ticks of an agent that it watches, or null. */
    default @Nullable InputObserver inputObserver(LiveAgent agent) {
        return null;
    }
}
