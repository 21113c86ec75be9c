package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/** Reads a list. Use the method for the type of its items: another is an {@link IllegalArgumentException}. An index that it lacks is a fault. */
public interface ListValue {
    /** Returns how many items it has for an agent, now. */
    int size(Agent agent);

    /** Reads a Bool. */
    boolean bool(Agent agent, int index);

    /** Reads an Int, a Float, or a Duration in seconds. */
    double number(Agent agent, int index);

    /** Reads a String, a Behavior or an enum's value. Null reads as "". */
    String text(Agent agent, int index);

    /** Reads a Vector or a Target. */
    @Nullable
    Target target(Agent agent, int index);

    /** Reads one of the game's own objects. */
    <T> @Nullable T object(Agent agent, int index, Class<T> type);
}
