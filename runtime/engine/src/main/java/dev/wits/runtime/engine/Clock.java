package dev.wits.runtime.engine;

import java.util.List;

/** Game time. The total is rounded to microseconds, not each step, so sixty sixtieths make exactly a second. */
public final class Clock {
    private static final double MICROS_IN_A_SECOND = 1e6;

    /** Leaves room to add a duration to any time without overflow. */
    private static final long LONGEST = Long.MAX_VALUE / 4;

    private double total;
    private double lostToRounding;
    private long now;

    public static long micros(double seconds) {
        return Math.min(LONGEST, Math.round(seconds * MICROS_IN_A_SECOND));
    }

    public static double seconds(long micros) {
        return micros / MICROS_IN_A_SECOND;
    }

    static void requireSpan(double seconds) {
        if (!Double.isFinite(seconds) || seconds < 0) {
            throw new IllegalArgumentException("Seconds must be finite and not negative, but are " + seconds);
        }
    }

    void advance(double seconds) {
        // Kahan summation keeps a long game from drifting.
        double step = seconds - lostToRounding;
        double sum = total + step;
        lostToRounding = (sum - total) - step;
        total = sum;
        now = Math.max(now, micros(total));
    }

    public void setTo(double seconds) {
        total = seconds;
        lostToRounding = 0;
        now = micros(seconds);
    }

    long now() {
        return now;
    }

    public List<Object> save() {
        return List.of(total, lostToRounding, now);
    }

    public void restore(List<?> saved) {
        total = (Double) saved.get(0);
        lostToRounding = (Double) saved.get(1);
        now = (Long) saved.get(2);
    }
}
