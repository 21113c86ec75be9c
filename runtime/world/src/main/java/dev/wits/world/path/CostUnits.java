package dev.wits.world.path;

import dev.wits.world.grid.NavGrid;

/** Searches add costs up in whole units, so that equal sums are exactly equal. */
final class CostUnits {
    static final int STRAIGHT = 13_860;

    /** The ratio to a straight step is the square root of two, to eight places. */
    static final int DIAGONAL = 19_601;

    private CostUnits() {}

    static long of(double metres) {
        return (long) (metres * STRAIGHT);
    }

    static double inMetres(long units) {
        return (double) units / STRAIGHT;
    }

    /** Returns the cost of a shortest way over plain, open ground. */
    static int octile(int right, int down) {
        int across = Math.abs(right);
        int along = Math.abs(down);
        return STRAIGHT * Math.max(across, along) + (DIAGONAL - STRAIGHT) * Math.min(across, along);
    }

    static int octile(NavGrid grid, int from, int to) {
        return octile(grid.xOf(from) - grid.xOf(to), grid.yOf(from) - grid.yOf(to));
    }
}
