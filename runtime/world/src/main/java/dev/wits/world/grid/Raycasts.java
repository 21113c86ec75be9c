package dev.wits.world.grid;

import dev.wits.world.body.Spot;
import java.util.function.DoublePredicate;

/** Straight lines among walls. */
public final class Raycasts {
    private static final double PRECISION = 0.02;

    private Raycasts() {}

    /** Tells whether one place can be seen from another. Walls that meet at a corner leave no gap. */
    public static boolean sees(NavGrid grid, Spot from, Spot to) {
        return sees(grid, from.x(), from.y(), to.x(), to.y());
    }

    public static boolean sees(NavGrid grid, double fromX, double fromY, double toX, double toY) {
        return isClear(grid, fromX, fromY, toX, toY, 1e-9);
    }

    /** Returns how far one can see along a heading, up to a range. */
    public static double reach(NavGrid grid, Spot from, double heading, double range) {
        DoublePredicate seesAhead = distance -> sees(grid, from, from.ahead(heading, distance));
        return seesAhead.test(range) ? range : bisect(Math.min(range, grid.width() + grid.height()), seesAhead);
    }

    /** Returns how far a view reaches that ends before some distance. */
    public static double bisect(double tooFar, DoublePredicate seesAhead) {
        double seen = 0;
        for (double step = tooFar / 2; step > PRECISION; step /= 2) {
            if (seesAhead.test(seen + step)) {
                seen += step;
            }
        }
        return seen;
    }

    /** Tells whether a line keeps a margin from every wall, by looking at each column that it crosses. */
    public static boolean isClear(NavGrid grid, Spot from, Spot to, double margin) {
        return isClear(grid, from.x(), from.y(), to.x(), to.y(), margin);
    }

    /** This is too long to be inlined, so spots that were made for it would have to be allocated. */
    private static boolean isClear(
            NavGrid grid, double leftX, double leftY, double rightX, double rightY, double margin) {
        if (!grid.hasEdges()) {
            return true;
        }
        if (leftX > rightX) {
            return isClear(grid, rightX, rightY, leftX, leftY, margin);
        }
        double slope = leftX == rightX ? 0 : (rightY - leftY) / (rightX - leftX);
        for (int x = NavGrid.round(leftX - margin); x <= NavGrid.round(rightX + margin); x++) {
            double enters = leftY + slope * Math.max(0, x - 0.5 - margin - leftX);
            double leaves = x + 0.5 + margin >= rightX ? rightY : leftY + slope * (x + 0.5 + margin - leftX);
            int last = NavGrid.round(Math.max(enters, leaves) + margin);
            for (int y = NavGrid.round(Math.min(enters, leaves) - margin); y <= last; y++) {
                if (grid.isWall(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }
}
