package dev.wits.world.influence;

/** A number for each cell, which fades. It does so when it is read, so ground that nobody is near costs nothing. */
final class Layer {
    private final float[] values;
    private final double[] times;
    private final double halfLife;

    Layer(int cells, double halfLife) {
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
}
