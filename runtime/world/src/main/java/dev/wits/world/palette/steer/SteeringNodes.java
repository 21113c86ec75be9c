package dev.wits.world.palette.steer;

import dev.wits.runtime.Action;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.Floor;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
import dev.wits.world.steer.CrowdAvoidance;
import dev.wits.world.steer.EvadeBehavior;
import dev.wits.world.steer.Flocking;
import dev.wits.world.steer.SeekBehavior;
import dev.wits.world.steer.WallAvoidance;
import dev.wits.world.steer.WanderBehavior;
import org.jspecify.annotations.Nullable;

/** The steering actions. */
public final class SteeringNodes {
    private static final String RUNS = " It never ends.";

    /** In metres: a smaller Within is taken as this, since steering never ends exactly on a place. */
    private static final double PRECISION = 0.001;

    private SteeringNodes() {}

    public static Action seek(KitSetup setup) {
        setup.explain(
                SteeringAction.GROUP,
                "{To} at {Speed}",
                "Steers straight at a target at full speed, and succeeds on getting there.");
        return approach(setup, setup.target("To", "Where to go."), SeekBehavior.Manner.SEEK, 5);
    }

    public static Action arrive(KitSetup setup) {
        setup.explain(
                SteeringAction.GROUP,
                "at {To}, from {Speed}",
                "Steers straight at a target, slows down, and succeeds on getting there.");
        return approach(setup, setup.target("To", "Where to stop."), SeekBehavior.Manner.ARRIVE, 5);
    }

    public static Action pursue(KitSetup setup) {
        setup.explain(
                SteeringAction.GROUP, "{Whom} at {Speed}", "Steers to cut someone off, and succeeds on catching them.");
        return approach(setup, setup.target("Whom", "The one to catch."), SeekBehavior.Manner.PURSUE, 10);
    }

    private static Action approach(KitSetup setup, TargetValue to, SeekBehavior.Manner manner, double usualPatience) {
        FloatValue speed = speed(setup, 3);
        FloatValue within = setup.amount(
                "Within", manner == SeekBehavior.Manner.ARRIVE ? 0.2 : 0.8, "m", "How near is near enough.");
        StallTimeout timeout = new StallTimeout(setup, usualPatience);
        return new SteeringAction<>(setup, () -> new SeekBehavior(manner), speed, 0, (agent, urge) -> {
            Target target = to.get(agent);
            if (target == null) {
                return agent.fail("To is null");
            }
            KitState state = setup.state(agent);
            TrackedBody self = setup.tracked(agent);
            Spot goal = Arrival.goalOf(state.ground, self, target, state.bodies.frame());
            TrackedBody who = target.entity() == null ? null : state.bodies.find(target.entity());

            double nearEnough = Math.max(PRECISION, within.get(agent));
            if (isCutOff(state, self, goal, who)) {
                return agent.fail("There is no way to its goal");
            } else if (urge.owner().isWithin(goal, nearEnough) || urge.hasCaught(who)) {
                return Status.SUCCESS;
            }
            urge.aim(goal, who, nearEnough);
            return timeout.with(Arrival.gap(self, goal), speed.get(agent), agent);
        });
    }

    /** Someone who is in the air over a mesh has yet to land somewhere, so that is no reason to give up on them. */
    private static boolean isCutOff(KitState state, TrackedBody self, Spot goal, @Nullable TrackedBody who) {
        Floor floor = state.ground.floorFor(self);
        return !floor.connects(self.x(), self.y(), self.z(), goal.x(), goal.y(), goal.z())
                && !state.pathService.crossings.isFlying(self)
                && !(who != null && state.ground.hasHeights() && floor.isBlocked(goal));
    }

    public static Action evade(KitSetup setup) {
        setup.explainEndless(
                SteeringAction.GROUP,
                "{From} within {Distance}",
                "Steers away from a target while that is near." + RUNS);
        TargetValue from = setup.target("From", "Whom or what to get away from.");
        FloatValue distance = setup.amount("Distance", 5, "m", "Beyond this it feels safe.");
        return new SteeringAction<>(setup, EvadeBehavior::new, speed(setup, 4), 0, (agent, urge) -> {
            Target target = from.get(agent);
            KitState state = setup.state(agent);
            urge.fear(
                    target == null
                            ? null
                            : Arrival.goalOf(state.ground, urge.owner().tracked(), target, state.bodies.frame()),
                    distance.get(agent));
            return Status.RUNNING;
        });
    }

    public static Action roam(KitSetup setup) {
        setup.explainEndless(SteeringAction.GROUP, "at {Speed}", "Wanders on in smooth, random curves." + RUNS);
        FloatValue jitter = setup.amount("Jitter", 60, "degrees/s", "How quickly it changes its mind.");
        return new SteeringAction<>(setup, WanderBehavior::new, speed(setup, 2), 0, (agent, urge) -> {
            urge.nudge((2 * agent.random() - 1) * jitter.get(agent) * Math.sqrt(agent.deltaTime()));
            return Status.RUNNING;
        });
    }

    public static Action flock(KitSetup setup) {
        setup.explainEndless(
                SteeringAction.GROUP, "with allies within {Radius}", "Moves as one of a flock of its own side." + RUNS);
        FloatValue radius = setup.amount("Radius", 4, "m", "How near an ally must be to count.");
        FloatValue separation = setup.amount("Separation", 1.5, "", "How much it keeps apart from them.");
        FloatValue alignment = setup.amount("Alignment", 1, "", "How much it goes their way.");
        FloatValue cohesion = setup.amount("Cohesion", 1, "", "How much it makes for their middle.");
        return new SteeringAction<>(setup, Flocking::new, speed(setup, 3), 0, (agent, urge) -> {
            urge.mix(radius.get(agent), separation.get(agent), alignment.get(agent), cohesion.get(agent));
            return Status.RUNNING;
        });
    }

    public static Action avoidWalls(KitSetup setup) {
        setup.explainEndless(
                SteeringAction.GROUP, "{LookAhead} ahead", "Steers along a wall that it would run into." + RUNS);
        FloatValue lookAhead = setup.duration("LookAhead", 0.6, "How far ahead it looks, at its present speed.");
        return new SteeringAction<>(setup, WallAvoidance::new, agent -> 0, 2, (agent, urge) -> {
            urge.lookAhead(lookAhead.get(agent));
            return Status.RUNNING;
        });
    }

    public static Action avoidOthers(KitSetup setup) {
        setup.explainEndless(
                SteeringAction.GROUP,
                "within {Radius}",
                "Steers round whoever it would run into. It works beside MoveTo, too." + RUNS);
        FloatValue radius = setup.amount("Radius", 3, "m", "How near someone must be to count.");
        return new SteeringAction<>(setup, CrowdAvoidance::new, agent -> 0, 1, (agent, urge) -> {
            urge.mind(radius.get(agent));
            return Status.RUNNING;
        });
    }

    public static Action setHandling(KitSetup setup) {
        setup.explainInstant(SteeringAction.GROUP, "{Acceleration}", "Sets how sharply it can steer from now on.");
        FloatValue acceleration =
                setup.ranged("Acceleration", 10, 0, 1000, "m/s²", "What all its steering shares. It starts as 10.");
        return agent -> {
            setup.state(agent).steering.helmOf(setup.tracked(agent)).setAcceleration(acceleration.get(agent));
            return Status.SUCCESS;
        };
    }

    static FloatValue speed(KitSetup setup, double usual) {
        return setup.ranged("Speed", usual, 0, 1000, "m/s", "How fast it would like to go.");
    }
}
