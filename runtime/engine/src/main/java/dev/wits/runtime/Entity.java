package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A handle to a body in a simulation. Once it is removed, every variable that holds it reads as null, even if the game
 * adds the same body again.
 */
public interface Entity {
    /** Returns a number that no other entity of its simulation has ever had. */
    long id();

    /** Returns the body's name or, if it has none, one made from {@link #id()}. */
    String name();

    /** Returns false once it has been removed. */
    boolean exists();

    /** Returns the game's own object. */
    Body body();

    /** Returns the agent that drives it, or null. */
    @Nullable
    Agent agent();
}
