package dev.wits.editor.debug.timeline;

import dev.wits.editor.debug.game.GameState.Stretch;
import java.util.Arrays;

/** The values of a variable or a score, as the ticks at which it changed. It never changes. NaN stands for none. */
public final class Series {
    private final long[] ticks;
    private final double[] values;
    private final int size;

    private Series(long[] ticks, double[] values, int size) {
        this.ticks = ticks;
        this.values = values;
        this.size = size;
    }

    int size() {
        return size;
    }

    long tick(int index) {
        return ticks[index];
    }

    double value(int index) {
        return values[index];
    }

    public double at(long tick) {
        int index = indexAt(tick);
        return index < 0 ? Double.NaN : values[index];
    }

    /** Returns the last change that is no later than a tick, or -1. */
    int indexAt(long tick) {
        return (int) new Stretch(0, size).first(index -> index == size || ticks[(int) index] > tick) - 1;
    }

    /** Only ever adds to its arrays, so the series that it has made can share them. */
    static final class Builder {
        private long[] ticks = new long[16];
        private double[] values = new double[16];
        private int size;

        /** A later value for the same tick takes the place of the earlier. */
        void add(long tick, double value) {
            if (Double.compare(size == 0 ? Double.NaN : values[size - 1], value) == 0) {
                return;
            }
            if (size == ticks.length) {
                ticks = Arrays.copyOf(ticks, 2 * size);
                values = Arrays.copyOf(values, 2 * size);
            }
            ticks[size] = size == 0 ? tick : Math.max(tick, ticks[size - 1]);
            values[size++] = value;
        }

        Series build() {
            return new Series(ticks, values, size);
        }
    }
}
