package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Rays;
import dev.wits.world.sense.Viewpoint;
import java.util.Comparator;

/** The actions that walk along paths. */
final class Moving {
    private static final int WANDER_TRIES = 32;
    private static final int FLEE_TRIES = 24;

    private Moving() {}

    static Action moveTo(Form form) {
        form.explain(
                Walking.GROUP,
                "to {To} at {Speed}",
                "Walks round walls to a place, or after someone. Fails if there is no target, or no way to it.");
        TargetValue to = form.target("To", "Where to go, or whom to follow.");
        Walking walking = new Walking(form, 3);
        FloatValue within = form.amount("Within", 0, "m", "How near is near enough, if no wall is between.");
        return walking.routed().onTick(agent -> {
            Spot goal = Form.spotOf(to, agent);
            if (goal == null) {
                return agent.fail("To is null");
            }
            Spot here = form.spot(agent);
            if (here.distanceTo(goal) <= within.get(agent)
                    && !walking.walk(agent).isCrossing()
                    && Rays.sees(form.ground(agent), here, goal)) {
                return Status.SUCCESS;
            }
            return walking.chase(agent, goal);
        });
    }

    static Action moveToMarker(Form form) {
        form.explain(
                Walking.GROUP,
                "to the nearest {Marker} at {Speed}",
                "Walks to whichever marker of a name has the cheapest way to it. Fails if none has any.");
        StringValue marker = form.name("Marker", "The name that the markers share.");
        return new Walking(form, 3).routed().onStart((agent, walk) -> walk.headForAny(form.markers(marker, agent)));
    }

    static Action wander(Form form) {
        form.explain(
                Walking.GROUP,
                "up to {Radius} at {Speed}",
                "Walks to a random place nearby. Fails if it finds none that it can reach.");
        Walking walking = new Walking(form, 2);
        FloatValue radius = form.amount("Radius", 8, "m", "About how far away the place may be.");
        return walking.onStart((agent, walk) -> {
            double furthest = radius.get(agent);
            walking.drawPlaces(agent, furthest / 3, furthest, WANDER_TRIES)
                    .findFirst()
                    .ifPresent(walk::headFor);
        });
    }

    static Action flee(Form form) {
        form.explain(
                Walking.GROUP,
                "from {From} at {Speed}",
                "Runs to a place further from a threat, out of its sight if it can. Fails if it is cornered.");
        TargetValue from = form.target("From", "Whom or what to get away from.");
        Walking walking = new Walking(form, 4);
        FloatValue distance = form.amount("Distance", 8, "m", "About how far it may run.");
        return walking.onStart((agent, walk) -> {
            Target target = from.get(agent);
            if (target == null) {
                return;
            }
            Viewpoint eye = Viewpoint.of(target);
            Spot threat = eye.spot();
            double danger = form.spot(agent).distanceTo(threat);
            double furthest = distance.get(agent);
            Comparator<Spot> byCover =
                    Comparator.comparing(place -> !form.scene(agent).sight.sees(eye, place));
            walking.drawPlaces(agent, furthest / 2, furthest, FLEE_TRIES)
                    .filter(place -> threat.distanceTo(place) > danger)
                    .max(byCover.thenComparingDouble(threat::distanceTo))
                    .ifPresent(walk::headFor);
        });
    }
}
