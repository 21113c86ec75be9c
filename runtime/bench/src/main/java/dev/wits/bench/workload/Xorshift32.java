package dev.wits.bench.workload;

/** Marsaglia's xorshift32, which makes every workload's surroundings. */
public final class Xorshift32 {
    private Xorshift32() {}

    public static int seedOf(int agent) {
        return ((agent + 1) * 0x9E3779B9) | 1;
    }

    public static int next(int roll) {
        int x = roll ^ (roll << 13);
        x ^= x >>> 17;
        return x ^ (x << 5);
    }
}
