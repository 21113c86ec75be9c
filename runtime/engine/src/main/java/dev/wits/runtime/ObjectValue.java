package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/** Reads one of the game's own objects, of a class that {@code Library.Builder.objectType} has declared. */
@FunctionalInterface
public interface ObjectValue<T> {
    /** Returns its value for an agent, now, or null if there is none. */
    @Nullable
    T get(Agent agent);
}
