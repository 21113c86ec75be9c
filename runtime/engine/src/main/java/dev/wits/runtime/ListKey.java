package dev.wits.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and changes a list. Items are given as the arguments of {@link Simulation#spawn(String, Entity, java.util.Map)}
 * are; one of another type is an {@link IllegalArgumentException}, and changes nothing. Each change makes a new list.
 */
public interface ListKey extends ListValue {
    /** Makes it a copy of these items. */
    void set(Agent agent, List<?> items);

    /** Adds an item at its end. */
    void add(Agent agent, @Nullable Object item);

    /** Takes out the item at an index. A negative one counts from the end, and one that it lacks is a fault. */
    void remove(Agent agent, int index);
}
