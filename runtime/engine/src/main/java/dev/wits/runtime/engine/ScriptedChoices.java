package dev.wits.runtime.engine;

import dev.wits.runtime.World;

/** A test's world, which may settle what a game's cannot: random draws, and the candidates of a picker with no radius. */
public interface ScriptedChoices extends World {
    /** Returns the number to use in place of one that an agent has drawn. */
    double draw(double drawn);
}
