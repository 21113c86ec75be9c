package dev.wits.runtime.engine;

import dev.wits.runtime.World;

/** A test's world, which may settle what a game's cannot: random draws, pauses in planning, and the candidates of a picker with no radius. */
public interface ScriptedChoices extends World {
    /** Returns the number to use in place of one that an agent has drawn. */
    double draw(double drawn);

    /** Answers in place of the frame's budget whether a long search for a plan may go on in this turn. */
    boolean keepsPlanning();
}
