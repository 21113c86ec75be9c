package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;

/** Gives up on a goal that gets no nearer, since steering knows no way round walls. */
final class Patience {
    /** A gain of less than so many metres is none or, at a crawl, less than this share of what its speed allows. */
    private static final double GAIN = 0.1;

    private static final double SHARE = 0.1;

    private final Form form;
    private final FloatValue limit;
    private final FloatKey nearest;
    private final FloatKey waited;

    /** It is 1 once there is a distance to compare with. */
    private final FloatKey begun;

    Patience(Form form, double usual) {
        this.form = form;
        limit = form.duration(
                "Patience", usual, "It fails after this long without getting any nearer; with 0s, never.");
        nearest = form.node().floatState();
        waited = form.node().floatState();
        begun = form.node().floatState();
    }

    /** Takes how far there is still to go, which may be negative, and the speed that the agent would like. */
    Status with(double distance, double speed, Agent agent) {
        double seconds = limit.get(agent);
        // Bodies steer after their agents think, so nothing can have been gained in this tick yet.
        double toCome = form.scene(agent).tickSeconds();
        if (begun.get(agent) == 0 || distance < nearest.get(agent) - Math.min(GAIN, SHARE * speed * seconds)) {
            begun.set(agent, 1);
            nearest.set(agent, Math.min(distance, Double.MAX_VALUE));
            waited.set(agent, toCome);
            return Status.RUNNING;
        }
        return Form.advance(waited, seconds + toCome, agent) && seconds > 0
                ? agent.fail("It got no nearer for as long as its Patience")
                : Status.RUNNING;
    }
}
