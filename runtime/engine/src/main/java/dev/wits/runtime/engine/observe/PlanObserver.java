package dev.wits.runtime.engine.observe;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;

/** Watches an agent's planners search. */
public interface PlanObserver extends Observer {
    /** A planner is about to search, or to go on with a search that had paused. Until it has, {@link LiveSimulation#imagining} is true. */
    default void planning(LiveAgent agent, Task planner, boolean goesOn) {}

    /** A planner has passed over one of its parts, or has failed itself, because of a node. */
    default void rejected(LiveAgent agent, NodeSite part, NodeSite culprit, Rejection why) {}
}
