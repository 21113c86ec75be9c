package dev.wits.runtime;

/** The game, as the runtime sees it. Actions get it back from {@link Agent#world}. */
public interface World {
    /** A world with nothing in it. */
    World EMPTY = new World() {};

    /** Draws the game for the debugger. It is called on the simulation's thread, and only while one is watching. */
    default void draw(Shapes shapes) {}
}
