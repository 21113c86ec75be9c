package dev.wits.world.palette.setup;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;

/** An action that keeps nothing but numbers, which a save holds, so it always goes on after a restore. */
@FunctionalInterface
public interface ResumableAction extends Action {
    @Override
    default boolean resume(Agent agent) {
        return true;
    }
}
