package dev.wits.world.grid;

import dev.wits.world.body.Spot;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Round bodies against walls. */
public final class WallCollision {
    /** A body fits through a gap of one cell, and keeps a little way from walls. A wider one is in a {@link WideGrid}. */
    private static final double WIDEST = 0.45;

    private static final double THINNEST = 0.1;

    private WallCollision() {}

    /** Returns where a body ends that makes for a place in a straight line, and slides along any wall that it meets. */
    public static Spot slide(NavGrid grid, Spot from, Spot to, double radius) {
        double margin = Math.max(THINNEST, Math.min(WIDEST, radius));
        if (Raycasts.isClear(grid, from, to, margin)) {
            return to;
        }
        Spot end = from.towards(to, grid.width() + grid.height());
        int steps = (int) (from.distanceTo(end) / margin) + 1;
        Spot at = from;
        for (int i = 0; i < steps; i++) {
            Spot next = new Spot(at.x() + (end.x() - from.x()) / steps, at.y() + (end.y() - from.y()) / steps);
            next = pushedOut(grid, next, margin);
            if (Raycasts.sees(grid, at, next)) {
                at = next;
            }
        }
        return at;
    }

    /** Tells quickly whether a short step is nowhere near a wall. */
    public static boolean isInTheOpen(NavGrid grid, double fromX, double fromY, double toX, double toY) {
        int x = NavGrid.round(fromX);
        int y = NavGrid.round(fromY);
        return !grid.hasEdges()
                || (grid.contains(x, y)
                        && grid.exitsOf(grid.cellAt(x, y)) == Directions.ALL
                        && Math.abs(toX - x) < 1
                        && Math.abs(toY - y) < 1);
    }

    /** Returns a place moved away from each wall that is nearer than a margin, of up to a metre. */
    public static Spot pushedOut(NavGrid grid, Spot spot, double margin) {
        double x = spot.x();
        double y = spot.y();
        int column = NavGrid.round(x);
        int row = NavGrid.round(y);
        // The sides go before the corners, which would otherwise catch a body that slides along a flat wall.
        for (int steps = 1; steps <= 2; steps++) {
            for (int way = 0; way < Directions.COUNT; way++) {
                int right = Directions.right(way);
                int down = Directions.down(way);
                if (Math.abs(right) + Math.abs(down) == steps && grid.isWall(column + right, row + down)) {
                    double awayX = right == 0 ? 0 : x - (column + right / 2.0);
                    double awayY = down == 0 ? 0 : y - (row + down / 2.0);
                    double gap = Math.sqrt(awayX * awayX + awayY * awayY);
                    if (gap > 0 && gap < margin) {
                        x += awayX * (margin / gap - 1);
                        y += awayY * (margin / gap - 1);
                    }
                }
            }
        }
        return new Spot(x, y);
    }

    /** Tells whether a body can stand at a place. */
    public static boolean fits(NavGrid grid, Spot spot, double radius) {
        return !grid.isWall(spot)
                && pushedOut(grid, spot, Math.min(WIDEST, radius)).distanceTo(spot) < 1e-6;
    }

    /** Returns a place itself if it is open, and else the centre of the nearest open cell, if there is one. */
    public static Spot nearestOpen(NavGrid grid, Spot spot) {
        if (!grid.isWall(spot)) {
            return spot;
        }
        return IntStream.range(0, grid.cellCount())
                .filter(cell -> !grid.isWall(cell))
                .mapToObj(grid::centreOf)
                .min(Comparator.comparingDouble(spot::distanceTo))
                .orElse(spot);
    }
}
