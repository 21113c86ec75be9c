package dev.wits.runtime;

/**
 * A vector, with z up. One that the runtime returns is a view that it reuses, to avoid allocating: it holds for the
 * next fifteen reads of vectors and targets, so copy the numbers out to keep them.
 */
public interface Vector {
    /** Returns its first coordinate on the ground. */
    double x();

    /** Returns its second coordinate on the ground. */
    double y();

    /** Returns its height, which is 0 in a 2D game. */
    double z();

    /** Makes one that never changes, and so may be kept. */
    static Vector of(double x, double y, double z) {
        return new PlainVector(x, y, z);
    }
}
