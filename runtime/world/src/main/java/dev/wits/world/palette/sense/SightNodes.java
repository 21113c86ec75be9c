package dev.wits.world.palette.sense;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResumableAction;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
import java.util.Comparator;
import java.util.Optional;

/** Looking and being heard at once, with no sensor. */
public final class SightNodes {
    private SightNodes() {}

    public static Action findEnemy(KitSetup setup) {
        setup.explainInstant(
                SensorAction.GROUP,
                "in sight, into {Into}",
                "Finds the nearest one in sight who is on another side. With none, it gives null and fails.");
        TargetKey into = setup.into("The variable that gets the enemy.");
        FloatValue atLeast = setup.share(
                "AtLeast", 0, "How sure of them its memory must be. Above 0, it needs a sensor such as See.");
        return agent -> {
            TrackedBody self = setup.tracked(agent);
            KitState state = setup.state(agent);
            double least = atLeast.get(agent);
            Optional<TrackedBody> enemy = state.senses
                    .enemiesInSight(self)
                    .filter(other -> least == 0 || MemoryNodes.confidence(state, self, other) >= least)
                    .min(Comparator.comparingDouble(other -> self.spot().distanceTo(other.spot())));
            into.set(agent, enemy.map(TrackedBody::entity).orElse(null));
            return enemy.isPresent()
                    ? Status.SUCCESS
                    : agent.fail("It sees no enemy, or none that it is sure enough of");
        };
    }

    public static Action makeNoise(KitSetup setup) {
        setup.explainInstant(
                SensorAction.GROUP,
                "heard within {Radius}",
                "Sends the noise event to everyone else in earshot, through walls too.");
        FloatValue radius = setup.amount("Radius", 10, "m", "How far it is heard.");
        return agent -> {
            setup.state(agent).makeNoise(setup.tracked(agent), radius.get(agent));
            return Status.SUCCESS;
        };
    }

    public static BoolValue canSee(KitSetup setup) {
        setup.explain(
                SensorAction.GROUP,
                "{What}",
                "Is true if a target is in the sight cone, or touches it, with no wall or floor between.");
        TargetValue what = setup.target("What", "Whom or what to look for.");
        return agent -> {
            Target target = what.get(agent);
            return target != null && setup.state(agent).senses.glance(setup.tracked(agent), target);
        };
    }

    public static BoolValue wallBetween(KitSetup setup) {
        setup.node().help("Is true if a wall or a floor hides one target from the other, and false if either is null.");
        TargetValue from = setup.target("from", "One end of the line.");
        TargetValue to = setup.target("to", "The other end.");
        return agent -> {
            Target start = from.get(agent);
            Target end = to.get(agent);
            return start != null && end != null && !setup.state(agent).sight.sees(start, end);
        };
    }

    public static Action lookAround(KitSetup setup) {
        setup.explain(
                SensorAction.GROUP,
                "{Angle} each way in {Duration}",
                "Sweeps its sight cone to one side, to the other, and back.");
        FloatValue duration = setup.duration("Duration", 2, "How long the sweep takes.");
        FloatValue angle = setup.amount("Angle", 70, "degrees", "How far it turns to each side.");
        FloatKey ahead = setup.node().floatState();
        FloatKey elapsed = setup.node().floatState();
        return new ResumableAction() {
            @Override
            public void start(Agent agent) {
                ahead.set(agent, setup.tracked(agent).body().facing());
            }

            @Override
            public Status tick(Agent agent) {
                boolean done = KitSetup.advance(elapsed, duration.get(agent), agent);
                double swing = done ? 0 : StrictMath.sin(2 * Math.PI * elapsed.get(agent) / duration.get(agent));
                setup.tracked(agent).turnTo(ahead.get(agent) + swing * angle.get(agent), agent.deltaTime());
                return done ? Status.SUCCESS : Status.RUNNING;
            }
        };
    }
}
