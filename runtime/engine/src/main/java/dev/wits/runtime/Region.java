package dev.wits.runtime;

import java.util.Arrays;

/**
 * A named polygon on the ground, between two heights, in the game's unit. It may be concave, and it never changes. With
 * {@link Up#Y} the ground's coordinates are x and z.
 */
public final class Region {
    private final String name;
    private final double[] corners;
    private final double bottom;
    private final double top;

    /**
     * Makes one that has no floor and no ceiling.
     *
     * @param corners the two coordinates on the ground of each corner in turn
     * @throws IllegalArgumentException unless there are three corners or more, all finite
     */
    public Region(String name, double... corners) {
        this(name, corners.clone(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        if (corners.length < 6
                || corners.length % 2 != 0
                || !Arrays.stream(corners).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException(
                    "The region '" + name + "' needs three corners or more, each of two finite numbers");
        }
    }

    private Region(String name, double[] corners, double bottom, double top) {
        this.name = name;
        this.corners = corners;
        this.bottom = bottom;
        this.top = top;
    }

    /**
     * Returns the same outline from one height up to just below another. Either may be infinite.
     *
     * @throws IllegalArgumentException unless the second is the greater
     */
    public Region between(double low, double high) {
        if (!(low < high)) {
            throw new IllegalArgumentException("The top of the region '" + name + "' must be above its bottom");
        }
        return new Region(name, corners, low, high);
    }

    /** Returns the name that behaviours know it by. */
    public String name() {
        return name;
    }

    /** Returns a copy of its corners' coordinates. */
    public double[] corners() {
        return corners.clone();
    }

    /** Returns the height at which it begins, which may be infinite. */
    public double bottom() {
        return bottom;
    }

    /** Returns the height at which it ends, which may be infinite. */
    public double top() {
        return top;
    }

    /** Tells whether a place is inside. One on an edge is inside if the region lies towards the greater coordinates. */
    public boolean contains(double x, double ground, double height) {
        if (height < bottom || height >= top) {
            return false;
        }
        // A ray from an inside point crosses the outline an odd number of times.
        boolean inside = false;
        for (int i = 0, before = corners.length - 2; i < corners.length; before = i, i += 2) {
            double from = corners[i + 1];
            double to = corners[before + 1];
            if ((from > ground) != (to > ground)) {
                inside ^= x < corners[i] + (corners[before] - corners[i]) * (ground - from) / (to - from);
            }
        }
        return inside;
    }
}
