package dev.wits.world.level;

import java.util.BitSet;

/**
 * A grid of one-metre cells, each open or a wall. Whole coordinates are the centres of cells, so (0, 0) is the middle
 * of the top left one. Everything off the map is wall.
 */
public final class Level {
    /** No walls and no edges. */
    public static final Level OPEN = new Level(0, 0, new BitSet());

    private static final double RAY_PRECISION = 0.02;

    private final int width;
    private final int height;
    private final BitSet walls;

    Level(int width, int height, BitSet walls) {
        this.width = width;
        this.height = height;
        this.walls = walls;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean hasEdges() {
        return width > 0;
    }

    public boolean contains(Spot spot) {
        return !hasEdges() || contains(cellOf(spot.x()), cellOf(spot.y()));
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public boolean isWall(Spot spot) {
        return isWall(cellOf(spot.x()), cellOf(spot.y()));
    }

    public boolean isWall(int x, int y) {
        return contains(x, y) ? walls.get(y * width + x) : hasEdges();
    }

    /** Tells whether one place can be seen from another. Walls that meet at a corner leave no gap. */
    public boolean hasLineOfSight(Spot from, Spot to) {
        return isClear(from, to, 1e-9);
    }

    /** Returns how far one can see along a heading, up to a range. */
    public double viewDistance(Spot from, double heading, double range) {
        if (hasLineOfSight(from, from.ahead(heading, range))) {
            return range;
        }
        double seen = 0;
        for (double step = range / 2; step > RAY_PRECISION; step /= 2) {
            if (hasLineOfSight(from, from.ahead(heading, seen + step))) {
                seen += step;
            }
        }
        return seen;
    }

    /** Tells whether a straight line keeps a margin from every wall, by looking at each column that it crosses. */
    boolean isClear(Spot from, Spot to, double margin) {
        if (!hasEdges()) {
            return true;
        }
        Spot left = from.x() <= to.x() ? from : to;
        Spot right = from.x() <= to.x() ? to : from;
        for (int x = cellOf(left.x() - margin); x <= cellOf(right.x() + margin); x++) {
            double enters = x - 0.5 - margin <= left.x() ? left.y() : yAt(left, right, x - 0.5 - margin);
            double leaves = x + 0.5 + margin >= right.x() ? right.y() : yAt(left, right, x + 0.5 + margin);
            int last = cellOf(Math.max(enters, leaves) + margin);
            for (int y = cellOf(Math.min(enters, leaves) - margin); y <= last; y++) {
                if (isWall(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double yAt(Spot left, Spot right, double x) {
        double run = right.x() - left.x();
        return run == 0 ? left.y() : left.y() + (right.y() - left.y()) * (x - left.x()) / run;
    }

    static int cellOf(double coordinate) {
        return (int) Math.floor(coordinate + 0.5);
    }
}
