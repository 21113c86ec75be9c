package dev.wits.world.mesh.tile;

import dev.wits.world.body.Spot;

/**
 * The part of a polygon's edge over which one walks into another polygon. Its ends are named as that walker sees them.
 *
 * @param to the other polygon's id in its {@link Layer}
 */
public record Portal(int edge, int to, Spot right, Spot left) {
    public double width() {
        return right.groundDistanceTo(left);
    }

    /** Returns the place that is a share of the way from its right end to its left. */
    public Spot at(double share) {
        return new Spot(
                right.x() + (left.x() - right.x()) * share,
                right.y() + (left.y() - right.y()) * share,
                right.z() + (left.z() - right.z()) * share);
    }

    /** Returns how far a point is from it, seen from above. */
    public double distanceTo(double x, double y) {
        double dx = left.x() - right.x();
        double dy = left.y() - right.y();
        double share = Flat.nearestShare(x - right.x(), y - right.y(), dx, dy);
        return Flat.length(right.x() + dx * share - x, right.y() + dy * share - y);
    }
}
