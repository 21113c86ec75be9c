package dev.wits.runtime.engine.observe;

import dev.wits.runtime.Fault;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.Task;
import java.util.List;

/** Watches a simulation as a whole, whichever of its agents it {@link #watches}. */
public interface SimulationObserver extends Observer {
    /** An entity has been removed. */
    default void removed(LiveEntity entity) {}

    /** A {@code Breakpoint}, or a {@code Trap} that is false, asks to stop. Returns whether the game was stopped. */
    default boolean halt(LiveAgent agent, Task node) {
        return false;
    }

    default void logged(LiveAgent agent, String message) {}

    default void faulted(Fault fault) {}

    /** The simulation has moved to other files. Each note names something that did not carry over. */
    default void reloaded(List<String> notes) {}

    /** A tick is about to advance the clock. */
    default void beforeTick() {}

    /** A tick has ended, and the spawns, despawns and swaps that it asked for have happened. */
    default void afterTick() {}
}
