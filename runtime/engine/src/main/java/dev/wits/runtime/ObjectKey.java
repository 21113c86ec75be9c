package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/** Reads and changes a variable that holds one of the game's own objects. */
public interface ObjectKey<T> extends ObjectValue<T> {
    /** Makes it hold an object, or clears it. */
    void set(Agent agent, @Nullable T value);
}
