package dev.wits.world.level;

import java.util.Arrays;

/** A* over a level's cells: eight ways, and no cutting of corners. Cells count row by row. A search allocates nothing. */
final class GridSearch {
    private static final double DIAGONAL = StrictMath.sqrt(2);
    private static final int[] RIGHT = {-1, 0, 1, -1, 1, -1, 0, 1};
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};
    private static final double[] LENGTHS = {DIAGONAL, 1, DIAGONAL, 1, 1, DIAGONAL, 1, DIAGONAL};

    /** Sums of the same steps in another order differ by less, and are no shorter. */
    private static final double ROUNDING = 1e-9;

    private final int width;
    private final int[] strides = new int[RIGHT.length];

    /** For each cell, a bit for each way that leads out of it. */
    private final byte[] exits;

    private final byte[] cameBy;

    /** Infinite between searches. */
    private final double[] costs;

    /** The cells whose costs the latest search has set. */
    private final int[] reached;

    private final Frontier frontier;
    private int reachedCount;

    GridSearch(Level level) {
        width = level.width();
        int cells = width * level.height();
        exits = new byte[cells];
        cameBy = new byte[cells];
        costs = new double[cells];
        reached = new int[cells];
        frontier = new Frontier(cells);
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        Arrays.setAll(strides, way -> DOWN[way] * width + RIGHT[way]);
        for (int cell = 0; cell < cells; cell++) {
            exits[cell] = exitsOf(level, cell % width, cell / width);
        }
    }

    private static byte exitsOf(Level level, int x, int y) {
        int open = 0;
        for (int way = 0; way < RIGHT.length; way++) {
            int toX = x + RIGHT[way];
            int toY = y + DOWN[way];
            if (!level.isWall(toX, toY) && !level.isWall(toX, y) && !level.isWall(x, toY)) {
                open |= 1 << way;
            }
        }
        return (byte) open;
    }

    /** Returns the length of a shortest path between two cells, which must be connected. */
    double search(int start, int goal) {
        while (reachedCount > 0) {
            costs[reached[--reachedCount]] = Double.POSITIVE_INFINITY;
        }
        frontier.clear();
        reached[reachedCount++] = start;
        costs[start] = 0;
        int goalX = goal % width;
        int goalY = goal / width;
        for (int cell = start; cell != goal; cell = frontier.take()) {
            expand(cell, cell % width - goalX, cell / width - goalY);
        }
        return costs[goal];
    }

    /** Returns the cell before another on the path that was found last. */
    int before(int cell) {
        return cell - strides[cameBy[cell]];
    }

    private void expand(int cell, int rightOfGoal, int belowGoal) {
        double here = costs[cell];
        for (int ways = Byte.toUnsignedInt(exits[cell]); ways != 0; ways &= ways - 1) {
            int way = Integer.numberOfTrailingZeros(ways);
            int next = cell + strides[way];
            double cost = here + LENGTHS[way];
            if (cost < costs[next] - ROUNDING) {
                if (costs[next] == Double.POSITIVE_INFINITY) {
                    reached[reachedCount++] = next;
                }
                costs[next] = cost;
                cameBy[next] = (byte) way;
                frontier.offer(
                        next, cost + octile(Math.abs(rightOfGoal + RIGHT[way]), Math.abs(belowGoal + DOWN[way])));
            }
        }
    }

    private static double octile(int across, int down) {
        return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
    }
}
