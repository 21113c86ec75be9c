package dev.wits.world.palette.move;

import dev.wits.runtime.Action;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.sense.TargetSnapshot;
import java.util.Comparator;

/** The actions that walk along paths. */
public final class MoveNodes {
    private static final int WANDER_TRIES = 32;
    private static final int FLEE_TRIES = 24;

    private MoveNodes() {}

    public static Action moveTo(KitSetup setup) {
        setup.explain(
                PathAction.GROUP,
                "to {To} at {Speed}",
                "Walks round walls to a place, or after someone. Fails if there is no target, or no way to it.");
        TargetValue to = setup.target("To", "Where to go, or whom to follow.");
        PathAction pathAction = new PathAction(setup, 3);
        FloatValue within = setup.amount("Within", 0, "m", "How near is near enough, if no wall is between.");
        return pathAction.routed().onTick(agent -> {
            Spot goal = KitSetup.spotOf(to, agent);
            if (goal == null) {
                return agent.fail("To is null");
            }
            Spot here = setup.spot(agent);
            if (here.distanceTo(goal) <= within.get(agent)
                    && !pathAction.follower(agent).isCrossing()
                    && Raycasts.sees(setup.grid(agent), here, goal)) {
                return Status.SUCCESS;
            }
            return pathAction.chase(agent, goal);
        });
    }

    public static Action moveToMarker(KitSetup setup) {
        setup.explain(
                PathAction.GROUP,
                "to the nearest {Marker} at {Speed}",
                "Walks to whichever marker of a name has the cheapest way to it. Fails if none has any.");
        StringValue marker = setup.name("Marker", "The name that the markers share.");
        return new PathAction(setup, 3)
                .routed()
                .onStart((agent, follower) -> follower.headForAny(setup.markers(marker, agent)));
    }

    public static Action wander(KitSetup setup) {
        setup.explain(
                PathAction.GROUP,
                "up to {Radius} at {Speed}",
                "Walks to a random place nearby. Fails if it finds none that it can reach.");
        PathAction pathAction = new PathAction(setup, 2);
        FloatValue radius = setup.amount("Radius", 8, "m", "About how far away the place may be.");
        return pathAction.onStart((agent, follower) -> {
            double furthest = radius.get(agent);
            pathAction
                    .drawPlaces(agent, furthest / 3, furthest, WANDER_TRIES)
                    .findFirst()
                    .ifPresent(follower::headFor);
        });
    }

    public static Action flee(KitSetup setup) {
        setup.explain(
                PathAction.GROUP,
                "from {From} at {Speed}",
                "Runs to a place further from a threat, out of its sight if it can. Fails if it is cornered.");
        TargetValue from = setup.target("From", "Whom or what to get away from.");
        PathAction pathAction = new PathAction(setup, 4);
        FloatValue distance = setup.amount("Distance", 8, "m", "About how far it may run.");
        return pathAction.onStart((agent, follower) -> {
            Target target = from.get(agent);
            if (target == null) {
                return;
            }
            TargetSnapshot eye = TargetSnapshot.of(target);
            Spot threat = setup.state(agent).bodies.frame().toKit(eye);
            double danger = setup.spot(agent).distanceTo(threat);
            double furthest = distance.get(agent);
            Comparator<Spot> byCover =
                    Comparator.comparing(place -> !setup.state(agent).sight.sees(eye, place));
            pathAction
                    .drawPlaces(agent, furthest / 2, furthest, FLEE_TRIES)
                    .filter(place -> threat.distanceTo(place) > danger)
                    .max(byCover.thenComparingDouble(threat::distanceTo))
                    .ifPresent(follower::headFor);
        });
    }
}
