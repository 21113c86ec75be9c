package dev.wits.world.influence;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A number for each cell, which fades. It does so when it is read, so ground that nobody is near costs nothing. */
final class DecayingLayer {
    private final float[] values;
    private final double[] times;
    private final double halfLife;

    DecayingLayer(int cells, double halfLife) {
        this.values = new float[cells];
        this.times = new double[cells];
        this.halfLife = halfLife;
    }

    double at(int cell, double now) {
        return values[cell] == 0 ? 0 : values[cell] * StrictMath.pow(0.5, (now - times[cell]) / halfLife);
    }

    void set(int cell, double value, double now) {
        values[cell] = (float) value;
        times[cell] = now;
    }

    void save(StateWriter out) {
        int[] cells = IntStream.range(0, values.length)
                .filter(cell -> values[cell] != 0)
                .toArray();
        out.put("cells", cells);
        out.put("values", Arrays.stream(cells).mapToDouble(cell -> values[cell]).toArray());
        out.put("times", Arrays.stream(cells).mapToDouble(cell -> times[cell]).toArray());
    }

    void restore(StateReader in) {
        int[] cells = in.integers("cells");
        double[] savedValues = in.numbers("values");
        double[] savedTimes = in.numbers("times");
        for (int i = 0; i < cells.length; i++) {
            set(cells[i], savedValues[i], savedTimes[i]);
        }
    }
}
