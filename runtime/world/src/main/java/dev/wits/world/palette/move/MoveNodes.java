package dev.wits.world.palette.move;

import dev.wits.runtime.Action;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.move.PathFollower;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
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
            Target target = to.get(agent);
            if (target == null) {
                return agent.fail("To is null");
            }
            KitState state = setup.state(agent);
            TrackedBody self = setup.tracked(agent);
            Frame frame = state.bodies.frame();
            // The game's own paths have heights, whatever the kit's level is.
            Spot goal = state.pathService.isGames()
                    ? frame.toKit(target)
                    : Arrival.goalOf(state.ground, self, target, frame);
            double nearEnough = within.get(agent);
            PathFollower follower = pathAction.follower(agent);
            if (Arrival.gap(self, goal) <= nearEnough
                    && !follower.isCrossing()
                    && state.ground.isOpenBetween(self.spot(), goal)) {
                return Status.SUCCESS;
            }
            follower.stopWithin(nearEnough);
            TrackedBody who = target.entity() == null || !state.pathService.hasHeights()
                    ? null
                    : state.bodies.find(target.entity());
            Status status = pathAction.chase(agent, who == null ? goal : state.pathService.landingOf(who));
            if (status != Status.SUCCESS) {
                return status;
            }
            return who != null && state.pathService.crossings.isFlying(who)
                    ? Status.RUNNING
                    : pathAction.arriveAt(agent, goal);
        });
    }

    public static Action moveToMarker(KitSetup setup) {
        setup.explain(
                PathAction.GROUP,
                "to the nearest {Marker} at {Speed}",
                "Walks to whichever marker of a name has the cheapest way to it. Fails if none has any.");
        StringValue marker = setup.name("Marker", "The name that the markers share.");
        PathAction pathAction = new PathAction(setup, 3);
        return pathAction
                .routed()
                .onStart((agent, follower) -> follower.headForAny(setup.markers(marker, agent)))
                .onTick(agent -> {
                    Status status = pathAction.step(agent);
                    if (status != Status.SUCCESS) {
                        return status;
                    }
                    TrackedBody self = setup.tracked(agent);
                    Spot reached = pathAction.follower(agent).goals().stream()
                            .map(goal -> Arrival.goalAt(setup.state(agent).ground, self, goal))
                            .min(Comparator.comparingDouble(self.spot()::distanceTo))
                            .orElseThrow();
                    return pathAction.arriveAt(agent, reached);
                });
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
