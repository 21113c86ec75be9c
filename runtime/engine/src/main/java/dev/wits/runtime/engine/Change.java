package dev.wits.runtime.engine;

import org.jspecify.annotations.Nullable;

/** A node whose whole work is to give a variable a new value, so that a planner can foresee it. */
public interface Change {
    Cell variable();

    /** Returns the value that it would give, as {@link Cell#item} does. */
    @Nullable
    Object outcome(LiveAgent agent);
}
