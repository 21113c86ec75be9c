package dev.wits.world.grid;

/** The eight ways out of a cell, by number. */
public final class Directions {
    public static final int COUNT = 8;

    /** A bit for each. */
    public static final int ALL = (1 << COUNT) - 1;

    private static final int[] RIGHT = {-1, 0, 1, -1, 1, -1, 0, 1};
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};

    private Directions() {}

    public static int right(int way) {
        return RIGHT[way];
    }

    public static int down(int way) {
        return DOWN[way];
    }
}
