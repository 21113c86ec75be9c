package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.scene.Scene;
import java.util.Comparator;
import java.util.Optional;

/** Looking and being heard at once, with no sensor. */
final class Glancing {
    private Glancing() {}

    static Action findEnemy(Form form) {
        form.explainInstant(
                Sensing.GROUP,
                "in sight, into {Into}",
                "Finds the nearest one in sight who is on another side. With none, it gives null and fails.");
        TargetKey into = form.into("The variable that gets the enemy.");
        FloatValue atLeast = form.share(
                "AtLeast", 0, "How sure of them its memory must be. Above 0, it needs a sensor such as See.");
        return agent -> {
            Pawn self = form.pawn(agent);
            Scene scene = form.scene(agent);
            double least = atLeast.get(agent);
            Optional<Pawn> enemy = scene.senses
                    .enemiesInSight(self)
                    .filter(other -> least == 0 || Recalling.confidence(scene, self, other) >= least)
                    .min(Comparator.comparingDouble(other -> self.spot().distanceTo(other.spot())));
            into.set(agent, enemy.map(Pawn::entity).orElse(null));
            return enemy.isPresent()
                    ? Status.SUCCESS
                    : agent.fail("It sees no enemy, or none that it is sure enough of");
        };
    }

    static Action makeNoise(Form form) {
        form.explainInstant(
                Sensing.GROUP,
                "heard within {Radius}",
                "Sends the noise event to everyone else in earshot, through walls too.");
        FloatValue radius = form.amount("Radius", 10, "m", "How far it is heard.");
        return agent -> {
            form.scene(agent).makeNoise(form.pawn(agent), radius.get(agent));
            return Status.SUCCESS;
        };
    }

    static BoolValue canSee(Form form) {
        form.explain(
                Sensing.GROUP,
                "{What}",
                "Is true if a target is in the sight cone, or touches it, with no wall between.");
        TargetValue what = form.target("What", "Whom or what to look for.");
        return agent -> {
            Target target = what.get(agent);
            return target != null && form.scene(agent).senses.glance(form.pawn(agent), target);
        };
    }

    static BoolValue wallBetween(Form form) {
        form.node().help("Is true if a wall hides one target from the other, and false if either is null.");
        TargetValue from = form.target("from", "One end of the line.");
        TargetValue to = form.target("to", "The other end.");
        return agent -> {
            Target start = from.get(agent);
            Target end = to.get(agent);
            return start != null && end != null && !form.scene(agent).sight.sees(start, end);
        };
    }

    static Action lookAround(Form form) {
        form.explain(
                Sensing.GROUP,
                "{Angle} each way in {Duration}",
                "Sweeps its sight cone to one side, to the other, and back.");
        FloatValue duration = form.duration("Duration", 2, "How long the sweep takes.");
        FloatValue angle = form.amount("Angle", 70, "degrees", "How far it turns to each side.");
        FloatKey ahead = form.node().floatState();
        FloatKey elapsed = form.node().floatState();
        return new Resumable() {
            @Override
            public void start(Agent agent) {
                ahead.set(agent, form.pawn(agent).body().facing());
            }

            @Override
            public Status tick(Agent agent) {
                boolean done = Form.advance(elapsed, duration.get(agent), agent);
                double swing = done ? 0 : StrictMath.sin(2 * Math.PI * elapsed.get(agent) / duration.get(agent));
                form.pawn(agent).turnTo(ahead.get(agent) + swing * angle.get(agent), agent.deltaTime());
                return done ? Status.SUCCESS : Status.RUNNING;
            }
        };
    }
}
