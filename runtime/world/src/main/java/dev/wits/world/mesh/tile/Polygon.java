package dev.wits.world.mesh.tile;

/** A convex piece of floor. Its corners run anticlockwise from above, and edge i leads from corner i to the next. */
public final class Polygon {
    /** What is beyond an edge that nobody can walk over. */
    public static final int WALL = -1;

    /** What is beyond an edge on side 0 of its tile. For the other sides it is so much less. */
    public static final int BORDER = -2;

    public final double west;
    public final double east;
    public final double south;
    public final double north;
    public final double lowest;
    public final double highest;

    private final double[] corners;
    private final int[] beyond;
    private final float[] relief;
    private final double[] normals;

    /**
     * Keeps the arrays.
     *
     * @param corners x, y and z in turn
     * @param beyond for each edge, a polygon of the same tile, {@link #WALL} or a {@link #BORDER}
     * @param relief triangles that follow the floor, measured from the first corner; none if it is level
     */
    public Polygon(double[] corners, int[] beyond, float[] relief) {
        this.corners = corners;
        this.beyond = beyond;
        this.relief = relief;
        this.normals = new double[2 * beyond.length];
        double[] least = {x(0), y(0), z(0)};
        double[] most = least.clone();
        for (int i = 0; i < corners.length; i++) {
            least[i % 3] = Math.min(least[i % 3], corners[i]);
            most[i % 3] = Math.max(most[i % 3], corners[i]);
        }
        for (int i = 2; i < relief.length; i += 3) {
            least[2] = Math.min(least[2], z(0) + relief[i]);
            most[2] = Math.max(most[2], z(0) + relief[i]);
        }
        west = least[0];
        south = least[1];
        lowest = least[2];
        east = most[0];
        north = most[1];
        highest = most[2];
        for (int edge = 0; edge < edges(); edge++) {
            double length = Math.max(Double.MIN_NORMAL, length(edge));
            normals[2 * edge] = (y(next(edge)) - y(edge)) / length;
            normals[2 * edge + 1] = (x(edge) - x(next(edge))) / length;
        }
    }

    public int edges() {
        return beyond.length;
    }

    public int next(int corner) {
        return corner + 1 == beyond.length ? 0 : corner + 1;
    }

    public double x(int corner) {
        return corners[3 * corner];
    }

    public double y(int corner) {
        return corners[3 * corner + 1];
    }

    public double z(int corner) {
        return corners[3 * corner + 2];
    }

    /** Returns its own array, which must not be changed. */
    public double[] corners() {
        return corners;
    }

    /** Returns its own array, which must not be changed. */
    public float[] relief() {
        return relief;
    }

    public int beyond(int edge) {
        return beyond[edge];
    }

    /** Returns an edge's length as seen from above. */
    public double length(int edge) {
        return Flat.length(x(next(edge)) - x(edge), y(next(edge)) - y(edge));
    }

    /** Returns the x of the unit vector that points out over an edge. */
    public double outX(int edge) {
        return normals[2 * edge];
    }

    public double outY(int edge) {
        return normals[2 * edge + 1];
    }

    /** Returns how far a point is outside the line of an edge, which is negative on the inner side. */
    public double outside(int edge, double x, double y) {
        return (x - x(edge)) * outX(edge) + (y - y(edge)) * outY(edge);
    }

    /** Returns how far along an edge its nearest point is, from 0 to 1. */
    public double nearestShare(int edge, double x, double y) {
        return Flat.nearestShare(x - x(edge), y - y(edge), x(next(edge)) - x(edge), y(next(edge)) - y(edge));
    }

    public double xAlong(int edge, double share) {
        return x(edge) + (x(next(edge)) - x(edge)) * share;
    }

    public double yAlong(int edge, double share) {
        return y(edge) + (y(next(edge)) - y(edge)) * share;
    }

    /** Tells whether its bounds, seen from above, come within a reach of a point along both axes. */
    public boolean isNear(double x, double y, double reach) {
        return x >= west - reach && x <= east + reach && y >= south - reach && y <= north + reach;
    }

    /** Tells whether a point is over or under it. */
    public boolean covers(double x, double y, double tolerance) {
        if (!isNear(x, y, tolerance)) {
            return false;
        }
        for (int edge = 0; edge < beyond.length; edge++) {
            if (outside(edge, x, y) > tolerance) {
                return false;
            }
        }
        return true;
    }

    /** Returns the height of the floor at a point that it covers, or nearly covers. */
    public double heightAt(double x, double y) {
        double best = Double.NEGATIVE_INFINITY;
        double height = 0;
        for (int at = 0; at < relief.length && best < 0; at += 9) {
            double px = x - corners[0] - relief[at];
            double py = y - corners[1] - relief[at + 1];
            double abX = relief[at + 3] - relief[at];
            double abY = relief[at + 4] - relief[at + 1];
            double acX = relief[at + 6] - relief[at];
            double acY = relief[at + 7] - relief[at + 1];
            double area = abX * acY - abY * acX;
            double u = (px * acY - py * acX) / area;
            double v = (abX * py - abY * px) / area;
            // For a point on an edge, rounding may leave no triangle but the one that it is least outside.
            double inside = Math.min(1 - u - v, Math.min(u, v));
            if (inside > best) {
                best = inside;
                height = (1 - u - v) * relief[at + 2] + u * relief[at + 5] + v * relief[at + 8];
            }
        }
        return relief.length == 0 ? corners[2] : Math.max(lowest, Math.min(highest, corners[2] + height));
    }
}
