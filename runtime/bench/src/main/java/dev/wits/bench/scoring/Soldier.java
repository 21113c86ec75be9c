package dev.wits.bench.scoring;

import dev.wits.bench.workload.Xorshift32;
import dev.wits.runtime.Body;

/** One of two sides' soldiers, who is somewhere else in a field of 64 by 64 metres on every tick. */
final class Soldier implements Body {
    private final int number;
    private final String side;
    private int roll;
    private double x;
    private double y;
    double health;
    long digest;

    Soldier(int number) {
        this.number = number;
        this.roll = Xorshift32.seedOf(number);
        this.side = Xorshift32.next(roll) < 0 ? "Red" : "Blue";
    }

    void wander() {
        roll = Xorshift32.next(roll);
        x = (roll & 4095) / 64.0;
        y = ((roll >>> 12) & 4095) / 64.0;
        health = 1 + (roll >>> 24) * (99.0 / 256);
    }

    void hunt(Soldier prey) {
        digest = digest * 31 + prey.number;
    }

    @Override
    public String side() {
        return side;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }
}
