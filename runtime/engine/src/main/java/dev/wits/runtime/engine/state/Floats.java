package dev.wits.runtime.engine.state;

/** Turns a game's floats into the doubles that behaviours work with. */
public final class Floats {
    /** The greatest power of ten that a double holds exactly. */
    private static final int MOST_DECIMALS = 22;

    private Floats() {}

    /**
     * Returns the number with the fewest decimals that a float stands for, so that 0.1f equals a designer's 0.1. A cast
     * would make it 0.10000000149. This keeps the order of floats, and allocates nothing.
     */
    public static double widen(float number) {
        double scale = 1;
        for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
            double rounded = Math.rint(number * scale) / scale;
            if ((float) rounded == number) {
                return rounded;
            }
            scale *= 10;
        }
        return number;
    }
}
