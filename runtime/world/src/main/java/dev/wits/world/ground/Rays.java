package dev.wits.world.ground;

import dev.wits.world.body.Spot;

/** Straight lines among walls. */
public final class Rays {
    private static final double PRECISION = 0.02;

    private Rays() {}

    /** Tells whether one place can be seen from another. Walls that meet at a corner leave no gap. */
    public static boolean sees(Ground ground, Spot from, Spot to) {
        return isClear(ground, from, to, 1e-9);
    }

    /** Returns how far one can see along a heading, up to a range. */
    public static double reach(Ground ground, Spot from, double heading, double range) {
        if (sees(ground, from, from.ahead(heading, range))) {
            return range;
        }
        double seen = 0;
        for (double step = Math.min(range, ground.width() + ground.height()) / 2; step > PRECISION; step /= 2) {
            if (sees(ground, from, from.ahead(heading, seen + step))) {
                seen += step;
            }
        }
        return seen;
    }

    /** Tells whether a line keeps a margin from every wall, by looking at each column that it crosses. */
    public static boolean isClear(Ground ground, Spot from, Spot to, double margin) {
        if (!ground.hasEdges()) {
            return true;
        }
        Spot left = from.x() <= to.x() ? from : to;
        Spot right = from.x() <= to.x() ? to : from;
        for (int x = Ground.round(left.x() - margin); x <= Ground.round(right.x() + margin); x++) {
            double enters = x - 0.5 - margin <= left.x() ? left.y() : yAt(left, right, x - 0.5 - margin);
            double leaves = x + 0.5 + margin >= right.x() ? right.y() : yAt(left, right, x + 0.5 + margin);
            int last = Ground.round(Math.max(enters, leaves) + margin);
            for (int y = Ground.round(Math.min(enters, leaves) - margin); y <= last; y++) {
                if (ground.isWall(x, y)) {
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
}
