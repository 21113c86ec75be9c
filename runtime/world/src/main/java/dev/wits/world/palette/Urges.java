package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.scene.Scene;
import dev.wits.world.steer.Approach;
import dev.wits.world.steer.CrowdAvoidance;
import dev.wits.world.steer.Drift;
import dev.wits.world.steer.Flocking;
import dev.wits.world.steer.Retreat;
import dev.wits.world.steer.WallAvoidance;

/** The steering actions. */
final class Urges {
    private static final String RUNS = " It never ends.";

    /** In metres: a smaller Within is taken as this, since steering never ends exactly on a place. */
    private static final double PRECISION = 0.001;

    private Urges() {}

    static Action seek(Form form) {
        form.explain(
                Urging.GROUP,
                "{To} at {Speed}",
                "Steers straight at a target at full speed, and succeeds on getting there.");
        return approach(form, form.target("To", "Where to go."), Approach.Manner.SEEK, 5);
    }

    static Action arrive(Form form) {
        form.explain(
                Urging.GROUP,
                "at {To}, from {Speed}",
                "Steers straight at a target, slows down, and succeeds on getting there.");
        return approach(form, form.target("To", "Where to stop."), Approach.Manner.ARRIVE, 5);
    }

    static Action pursue(Form form) {
        form.explain(Urging.GROUP, "{Whom} at {Speed}", "Steers to cut someone off, and succeeds on catching them.");
        return approach(form, form.target("Whom", "The one to catch."), Approach.Manner.PURSUE, 10);
    }

    private static Action approach(Form form, TargetValue to, Approach.Manner manner, double usualPatience) {
        FloatValue speed = speed(form, 3);
        FloatValue within =
                form.amount("Within", manner == Approach.Manner.ARRIVE ? 0.2 : 0.8, "m", "How near is near enough.");
        Patience patience = new Patience(form, usualPatience);
        return new Urging<>(form, () -> new Approach(manner), speed, 0, (agent, urge) -> {
            Target target = to.get(agent);
            if (target == null) {
                return agent.fail("To is null");
            }
            Spot goal = new Spot(target.x(), target.y());
            Scene scene = form.scene(agent);
            Pawn who = target.entity() == null ? null : scene.crowd.find(target.entity());
            Spot here = form.spot(agent);
            double nearEnough = Math.max(PRECISION, within.get(agent));
            if (!scene.paths.connects(here, goal)) {
                return agent.fail("There is no way to its goal");
            } else if (here.distanceTo(goal) <= nearEnough || urge.hasCaught(who, here)) {
                return Status.SUCCESS;
            }
            urge.aim(goal, who, nearEnough);
            return patience.with(here.distanceTo(goal), speed.get(agent), agent);
        });
    }

    static Action evade(Form form) {
        form.explain(Urging.GROUP, "{From} within {Distance}", "Steers away from a target while that is near." + RUNS);
        TargetValue from = form.target("From", "Whom or what to get away from.");
        FloatValue distance = form.amount("Distance", 5, "m", "Beyond this it feels safe.");
        return new Urging<>(form, Retreat::new, speed(form, 4), 0, (agent, urge) -> {
            urge.fear(Form.spotOf(from, agent), distance.get(agent));
            return Status.RUNNING;
        });
    }

    static Action roam(Form form) {
        form.explain(Urging.GROUP, "at {Speed}", "Wanders on in smooth, random curves." + RUNS);
        FloatValue jitter = form.amount("Jitter", 60, "degrees/s", "How quickly it changes its mind.");
        return new Urging<>(form, Drift::new, speed(form, 2), 0, (agent, urge) -> {
            urge.nudge((2 * agent.random() - 1) * jitter.get(agent) * Math.sqrt(agent.deltaTime()));
            return Status.RUNNING;
        });
    }

    static Action flock(Form form) {
        form.explain(Urging.GROUP, "with allies within {Radius}", "Moves as one of a flock of its own side." + RUNS);
        FloatValue radius = form.amount("Radius", 4, "m", "How near an ally must be to count.");
        FloatValue separation = form.amount("Separation", 1.5, "", "How much it keeps apart from them.");
        FloatValue alignment = form.amount("Alignment", 1, "", "How much it goes their way.");
        FloatValue cohesion = form.amount("Cohesion", 1, "", "How much it makes for their middle.");
        return new Urging<>(form, Flocking::new, speed(form, 3), 0, (agent, urge) -> {
            urge.mix(radius.get(agent), separation.get(agent), alignment.get(agent), cohesion.get(agent));
            return Status.RUNNING;
        });
    }

    static Action avoidWalls(Form form) {
        form.explain(Urging.GROUP, "{LookAhead} ahead", "Steers along a wall that it would run into." + RUNS);
        FloatValue lookAhead = form.duration("LookAhead", 0.6, "How far ahead it looks, at its present speed.");
        return new Urging<>(form, WallAvoidance::new, agent -> 0, 2, (agent, urge) -> {
            urge.lookAhead(lookAhead.get(agent));
            return Status.RUNNING;
        });
    }

    static Action avoidOthers(Form form) {
        form.explain(
                Urging.GROUP,
                "within {Radius}",
                "Steers round whoever it would run into. It works beside MoveTo, too." + RUNS);
        FloatValue radius = form.amount("Radius", 3, "m", "How near someone must be to count.");
        return new Urging<>(form, CrowdAvoidance::new, agent -> 0, 1, (agent, urge) -> {
            urge.mind(radius.get(agent));
            return Status.RUNNING;
        });
    }

    static Action setHandling(Form form) {
        form.explainInstant(Urging.GROUP, "{Acceleration}", "Sets how sharply it can steer from now on.");
        FloatValue acceleration =
                form.ranged("Acceleration", 10, 0, 1000, "m/s²", "What all its steering shares. It starts as 10.");
        return agent -> {
            form.scene(agent).steering.helmOf(form.pawn(agent)).setAcceleration(acceleration.get(agent));
            return Status.SUCCESS;
        };
    }

    static FloatValue speed(Form form, double usual) {
        return form.ranged("Speed", usual, 0, 1000, "m/s", "How fast it would like to go.");
    }
}
