package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/** An entity or a place. Like a {@link Vector}, it is a view that must not be kept. */
public interface Target extends Vector {
    /** Returns its heading in degrees, as {@link Body#facing} does. A place that a variable holds has 0. */
    double facing();

    /** Returns the entity, or null for a place. */
    @Nullable
    Entity entity();
}
