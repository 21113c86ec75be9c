package dev.wits.runtime;

/**
 * A vector, along the game's axes. One that the runtime returns is a view that it reuses, to avoid allocating: it holds for the
 * next fifteen reads of vectors and targets, so copy the numbers out to keep them.
 */
public interface Vector {
    /** Returns its x. */
    double x();

    /** Returns its y, which is its height if the project has {@link Up#Y}. */
    double y();

    /** Returns its z, which is otherwise its height, and 0 in a 2D game. */
    double z();

    /** Makes one that never changes, and so may be kept. */
    static Vector of(double x, double y, double z) {
        return new PlainVector(x, y, z);
    }
}
