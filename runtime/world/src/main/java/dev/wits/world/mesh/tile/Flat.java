package dev.wits.world.mesh.tile;

import dev.wits.world.body.Spot;

/** Geometry as seen from above. */
public final class Flat {
    private Flat() {}

    public static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Returns how far along a line from the origin, from 0 to 1, it is nearest to a point. */
    public static double nearestShare(double x, double y, double dx, double dy) {
        double ahead = x * dx + y * dy;
        double whole = dx * dx + dy * dy;
        return ahead <= 0 ? 0 : ahead >= whole ? 1 : ahead / whole;
    }

    /** Returns a number that is positive if, seen from one place, a third is to the left of a second. */
    public static double turn(Spot from, Spot second, Spot third) {
        return (second.x() - from.x()) * (third.y() - from.y()) - (second.y() - from.y()) * (third.x() - from.x());
    }
}
