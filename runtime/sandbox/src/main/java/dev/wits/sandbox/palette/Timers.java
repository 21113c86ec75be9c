package dev.wits.sandbox.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;

/** Counts the time that an action has spent. */
final class Timers {
    /** Less than the clock's microsecond: ten ticks of 0.1 s must make a whole second. */
    private static final double ROUNDING = 1e-7;

    private Timers() {}

    /** Adds this tick to the seconds spent, and returns whether they now make up a duration. */
    static boolean advance(FloatKey spent, FloatValue duration, Agent agent) {
        spent.set(agent, spent.get(agent) + agent.deltaTime());
        return spent.get(agent) + ROUNDING >= duration.get(agent);
    }
}
