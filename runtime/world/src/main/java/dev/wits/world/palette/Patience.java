package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;

/** Gives up on a goal that gets no nearer, since steering knows no way round walls. */
final class Patience {
    /** A gain of less than this, in metres, is none. */
    private static final double GAIN = 0.1;

    private final FloatValue limit;
    private final FloatKey nearest;
    private final FloatKey waited;

    Patience(Form form, double usual) {
        limit = form.duration(
                "Patience", usual, "It fails after this long without getting any nearer; with 0s, never.");
        nearest = form.node().floatState();
        waited = form.node().floatState();
    }

    /** Takes how far there is still to go, which may be negative. */
    Status with(double distance, Agent agent) {
        if (waited.get(agent) == 0 || distance < nearest.get(agent) - GAIN) {
            nearest.set(agent, Math.min(distance, Double.MAX_VALUE));
            waited.set(agent, 0);
        }
        double seconds = limit.get(agent);
        return Form.advance(waited, seconds, agent) && seconds > 0
                ? agent.fail("It got no nearer for as long as its Patience")
                : Status.RUNNING;
    }
}
