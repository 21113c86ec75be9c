package dev.wits.world.ground;

import dev.wits.world.body.Spot;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Round bodies against walls. */
public final class Contact {
    /** Whatever its size, a body fits through a gap of one cell, and keeps a little way from walls. */
    private static final double WIDEST = 0.45;

    private static final double THINNEST = 0.1;

    private Contact() {}

    /** Returns where a body ends that makes for a place in a straight line, and slides along any wall that it meets. */
    public static Spot slide(Ground ground, Spot from, Spot to, double radius) {
        double margin = Math.max(THINNEST, Math.min(WIDEST, radius));
        if (Rays.isClear(ground, from, to, margin)) {
            return to;
        }
        Spot end = from.towards(to, ground.width() + ground.height());
        int steps = (int) (from.distanceTo(end) / margin) + 1;
        Spot at = from;
        for (int i = 0; i < steps; i++) {
            Spot next = new Spot(at.x() + (end.x() - from.x()) / steps, at.y() + (end.y() - from.y()) / steps);
            next = pushedOut(ground, next, margin);
            if (Rays.sees(ground, at, next)) {
                at = next;
            }
        }
        return at;
    }

    /** Tells quickly whether a short step is nowhere near a wall. */
    public static boolean isInTheOpen(Ground ground, double fromX, double fromY, double toX, double toY) {
        int x = Ground.round(fromX);
        int y = Ground.round(fromY);
        return !ground.hasEdges()
                || (ground.contains(x, y)
                        && ground.exitsOf(ground.cellAt(x, y)) == Ways.ALL
                        && Math.abs(toX - x) < 1
                        && Math.abs(toY - y) < 1);
    }

    /** Returns a place moved away from each wall that is nearer than a margin, of up to a metre. */
    public static Spot pushedOut(Ground ground, Spot spot, double margin) {
        double x = spot.x();
        double y = spot.y();
        int column = Ground.round(x);
        int row = Ground.round(y);
        // The sides go before the corners, which would otherwise catch a body that slides along a flat wall.
        for (int steps = 1; steps <= 2; steps++) {
            for (int way = 0; way < Ways.COUNT; way++) {
                int right = Ways.right(way);
                int down = Ways.down(way);
                if (Math.abs(right) + Math.abs(down) == steps && ground.isWall(column + right, row + down)) {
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
    public static boolean fits(Ground ground, Spot spot, double radius) {
        return !ground.isWall(spot)
                && pushedOut(ground, spot, Math.min(WIDEST, radius)).distanceTo(spot) < 1e-6;
    }

    /** Returns a place itself if it is open, and else the centre of the nearest open cell, if there is one. */
    public static Spot nearestOpen(Ground ground, Spot spot) {
        if (!ground.isWall(spot)) {
            return spot;
        }
        return IntStream.range(0, ground.cellCount())
                .filter(cell -> !ground.isWall(cell))
                .mapToObj(ground::centreOf)
                .min(Comparator.comparingDouble(spot::distanceTo))
                .orElse(spot);
    }
}
