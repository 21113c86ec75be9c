package dev.wits.world.palette.steer;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.world.palette.setup.KitSetup;

/** Gives up on a goal that gets no nearer, since steering knows no way round walls. */
final class StallTimeout {
    /** A gain of less than so many metres is none or, at a crawl, less than this share of what its speed allows. */
    private static final double GAIN = 0.1;

    private static final double SHARE = 0.1;

    private final KitSetup setup;
    private final FloatValue limit;
    private final FloatKey nearest;
    private final FloatKey waited;

    /** It is 1 once there is a distance to compare with. */
    private final FloatKey begun;

    StallTimeout(KitSetup setup, double usual) {
        this.setup = setup;
        limit = setup.duration(
                "Patience", usual, "It fails after this long without getting any nearer; with 0s, never.");
        nearest = setup.node().floatState();
        waited = setup.node().floatState();
        begun = setup.node().floatState();
    }

    /** Takes how far there is still to go, which may be negative, and the speed that the agent would like. */
    Status with(double distance, double speed, Agent agent) {
        double seconds = limit.get(agent);
        // Bodies steer after their agents think, so nothing can have been gained in this tick yet.
        double toCome = setup.state(agent).tickSeconds();
        if (begun.get(agent) == 0 || distance < nearest.get(agent) - Math.min(GAIN, SHARE * speed * seconds)) {
            begun.set(agent, 1);
            nearest.set(agent, Math.min(distance, Double.MAX_VALUE));
            waited.set(agent, toCome);
            return Status.RUNNING;
        }
        return KitSetup.advance(waited, seconds + toCome, agent) && seconds > 0
                ? agent.fail("It got no nearer for as long as its Patience")
                : Status.RUNNING;
    }
}
