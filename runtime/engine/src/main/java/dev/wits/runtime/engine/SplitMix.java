package dev.wits.runtime.engine;

/** The arithmetic of the SplitMix64 generator, whose whole state is one long that an agent can hold and save. */
public final class SplitMix {
    static final long STEP = 0x9E3779B97F4A7C15L;

    private SplitMix() {}

    public static long mix(long state) {
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** Folds a value into a running digest or seed. */
    public static long fold(long digest, long value) {
        return mix(digest + STEP) ^ value;
    }

    /** Returns a number, at least 0 and less than 1, that depends on every bit of a state. */
    public static double fraction(long state) {
        return (double) (mix(state) >>> 11) * 0x1.0p-53;
    }
}
