package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/** Reads a Target. */
@FunctionalInterface
public interface TargetValue {
    /** Returns its value for an agent, now: null if there is none, or if its entity is gone. */
    @Nullable
    Target get(Agent agent);
}
