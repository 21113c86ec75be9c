package dev.wits.bench.crowd;

/** Marsaglia's xorshift32, which makes every workload's surroundings. */
public final class Dice {
    private Dice() {}

    public static int seedOf(int agent) {
        return ((agent + 1) * 0x9E3779B9) | 1;
    }

    public static int next(int roll) {
        int x = roll ^ (roll << 13);
        x ^= x >>> 17;
        return x ^ (x << 5);
    }
}
