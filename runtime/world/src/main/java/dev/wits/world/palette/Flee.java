package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.sense.Viewpoint;
import java.util.Comparator;

final class Flee extends Walking {
    private static final int TRIES = 24;

    private final TargetValue from;
    private final FloatValue distance;

    Flee(Form form) {
        this(form, form.target("From", "Whom or what to get away from."));
    }

    private Flee(Form form, TargetValue from) {
        super(form, 4);
        form.explain(
                GROUP,
                "from {From} at {Speed}",
                "Runs to a place further from a threat, out of its sight if it can. Fails if it is cornered.");
        this.from = from;
        this.distance = form.amount("Distance", 8, "m", "About how far it may run.");
    }

    @Override
    public void start(Agent agent) {
        super.start(agent);
        Target target = from.get(agent);
        if (target == null) {
            return;
        }
        Viewpoint eye = Viewpoint.of(target);
        Spot threat = eye.spot();
        double danger = form.pawn(agent).spot().distanceTo(threat);
        double furthest = distance.get(agent);
        Comparator<Spot> bySafety = Comparator.comparing(
                        (Spot place) -> !form.scene(agent).sight().sees(eye, place))
                .thenComparingDouble(threat::distanceTo);
        drawPlaces(agent, furthest / 2, furthest, TRIES)
                .filter(place -> threat.distanceTo(place) > danger)
                .max(bySafety)
                .ifPresent(walk(agent)::headFor);
    }
}
