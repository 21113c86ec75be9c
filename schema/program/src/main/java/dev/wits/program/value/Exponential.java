package dev.wits.program.value;

/**
 * The exponential function, to twelve digits. Unlike {@link Math#exp} it gives the same bits on every machine, and it has
 * none of the branches that make {@link StrictMath#exp} a third of the cost of a decision.
 */
final class Exponential {
    private static final double LN_2 = 0.6931471805599453;
    private static final double LARGEST = 700;
    private static final int FRACTION_BITS = 52;

    private Exponential() {}

    static double of(double x) {
        if (!(Math.abs(x) < LARGEST)) {
            return StrictMath.exp(x);
        }
        double doublings = Math.rint(x * (1 / LN_2));
        double powerOfTwo = Double.longBitsToDouble(((long) doublings + Double.MAX_EXPONENT) << FRACTION_BITS);
        return powerOfTwo * nearZero(x - doublings * LN_2);
    }

    /** The Taylor series, grouped so that a processor can work on the groups at once. */
    private static double nearZero(double x) {
        double squared = x * x;
        double fourth = squared * squared;
        double low = 1 + x + squared * (1.0 / 2 + x * (1.0 / 6));
        double middle = 1.0 / 24 + x * (1.0 / 120) + squared * (1.0 / 720 + x * (1.0 / 5040));
        double high = 1.0 / 40_320 + x * (1.0 / 362_880) + squared * (1.0 / 3_628_800);
        return low + fourth * (middle + fourth * high);
    }
}
