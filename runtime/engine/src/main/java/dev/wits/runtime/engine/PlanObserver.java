package dev.wits.runtime.engine;

/** Watches an agent's planners search. */
public interface PlanObserver extends Observer {
    /** A planner is about to search. Until it has, {@link LiveSimulation#isImagining} is true. */
    default void planning(LiveAgent agent, Task planner) {}

    /** A planner has passed over one of its parts, or has failed itself, because of a node. */
    default void rejected(LiveAgent agent, Site part, Site culprit, Rejection why) {}
}
