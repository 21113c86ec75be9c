package dev.wits.world.path;

/** Tells a search where it is going. */
interface Heuristic {
    /** The estimate of a cell that the search is to stay out of. */
    long OUT_OF_BOUNDS = -1;

    /** Guesses the cost from a cell to the goal, in the units of {@link CostUnits}. */
    long estimate(int cell, int x, int y);

    boolean isGoal(int cell);
}
