package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Fills in an event that has just been sent. Use it at once and do not keep it. A name that the event's type does not
 * declare, or a value of another type, is an {@link IllegalArgumentException}, and the event is withdrawn. Data that
 * comes after another thread has delivered the event is an {@link IllegalStateException}.
 */
public interface EventData {
    /** Sets {@code event.sender}, which is otherwise null. */
    EventData from(@Nullable Entity sender);

    /** Sets a Bool. */
    EventData with(String name, boolean value);

    /** Sets an Int. */
    EventData with(String name, int value);

    /** Sets a Float, or a Duration in seconds. */
    EventData with(String name, double value);

    /** Sets a String. */
    EventData with(String name, String value);

    /** Sets a Target that is an entity, or none. */
    EventData with(String name, @Nullable Entity value);

    /** Sets a Vector, or a Target that is a place. */
    EventData with(String name, double x, double y, double z);

    /** Sets one of the game's own objects, or none. */
    EventData withObject(String name, @Nullable Object value);
}
