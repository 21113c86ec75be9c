package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;

/** The grid on which every box stands and every arrow runs. */
final class Grid {
    static final int PITCH = 12;

    private Grid() {}

    /** Returns the number of the nearest line. */
    static int line(double coordinate) {
        return (int) Math.round(coordinate / PITCH);
    }

    static double snap(double coordinate) {
        return (double) line(coordinate) * PITCH;
    }

    /** Returns how many squares it takes to cover a length. */
    static int squares(double length) {
        return (int) Math.ceil(length / PITCH);
    }

    /** Rounds a length up so that its middle is on a line too. */
    static double even(double length) {
        return 2.0 * PITCH * squares(length / 2);
    }

    /** Grows a box out to the lines around it. */
    static Box around(Box box) {
        return Box.between(
                -squares(-box.x()) * PITCH,
                -squares(-box.y()) * PITCH,
                squares(box.right()) * PITCH,
                squares(box.bottom()) * PITCH);
    }
}
