package dev.wits.world.palette;

import static java.util.Objects.requireNonNullElse;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.aim.Ballistics;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.ground.Contact;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Rays;
import dev.wits.world.scene.Trace;
import java.util.stream.Stream;

/** Facing, leading and lobbing. */
final class Aiming {
    static final String GROUP = "Aiming";

    private static final String LEAD_HELP =
            "Where a shot would meet a target that keeps its course, or where the target is if none could.";

    /** How often a lob's time and its landing place are worked out from each other. */
    private static final int REFINEMENTS = 8;

    private Aiming() {}

    static Resumable lookAt(Form form) {
        form.explain(GROUP, "towards {At}", "Turns to face someone or somewhere. Fails if there is no target.");
        TargetValue at = form.target("At", "What to face.");
        return agent -> {
            Spot place = Form.spotOf(at, agent);
            if (place == null) {
                return agent.fail("At is null");
            }
            return form.pawn(agent).face(place, agent.deltaTime()) ? Status.SUCCESS : Status.RUNNING;
        };
    }

    static TargetValue leadTarget(Form form) {
        return lead(form.explain(GROUP, "ahead of {Who}", LEAD_HELP), "Who", "ShotSpeed");
    }

    static TargetValue leadFunction(Form form) {
        form.node().help(LEAD_HELP);
        return lead(form, "who", "shotSpeed");
    }

    private static TargetValue lead(Form form, String whoName, String speedName) {
        TargetValue who = form.target(whoName, "The one to hit.");
        FloatValue shotSpeed = form.amount(speedName, 20, "m/s", "How fast the shot flies.");
        return agent -> {
            Pawn target = form.pawnOf(who, agent);
            if (target == null) {
                return Place.of(Form.spotOf(who, agent));
            }
            Pawn self = form.pawn(agent);
            Spot ahead = requireNonNullElse(
                    Ballistics.intercept(self.spot(), target.spot(), Arrow.velocityOf(target), shotSpeed.get(agent)),
                    target.spot());
            form.scene(agent).leave(Trace.Kind.LEAD, self, target.spot(), ahead, 0);
            return Place.of(ahead);
        };
    }

    static Action lob(Form form) {
        form.explainInstant(
                GROUP,
                "at {At} with {Speed}",
                "Works out a throw that lands where a target will be. Fails if that is out of range.");
        TargetValue at = form.target("At", "Whom or what to hit.");
        FloatValue speed = form.amount("Speed", 12, "m/s", "How fast the thing is thrown.");
        FloatValue gravity = form.ranged("Gravity", 9.81, 0.01, Double.POSITIVE_INFINITY, "m/s²", "How hard it falls.");
        BoolValue high = form.flag("High", false, "Takes the high arc, which is slower, in place of the low one.");
        TargetKey into = form.targetOut("Into", "The variable that gets where it lands.");
        FloatKey pitch = form.numberOut("Pitch", "The variable that gets the angle above the ground, in degrees.");
        FloatKey flightTime = form.numberOut("FlightTime", "The variable that gets the seconds until it lands.");
        return agent -> {
            Pawn self = form.pawn(agent);
            Target target = at.get(agent);
            if (target == null) {
                return Form.store(agent, into, null, "At is null");
            }
            Spot now = new Spot(target.x(), target.y());
            double rise = target.z() - self.body().z();
            Pawn mover = form.scene(agent).crowd.find(target.entity());
            Arrow velocity = mover == null ? Arrow.NONE : Arrow.velocityOf(mover);
            Spot landing = now;
            Ballistics.Arc arc = new Ballistics.Arc(0, 0);
            for (int i = 0; i < REFINEMENTS && arc != null; i++) {
                landing = velocity.times(arc.seconds()).from(now);
                arc = Ballistics.lob(
                        self.spot().distanceTo(landing), rise, speed.get(agent), gravity.get(agent), high.get(agent));
            }
            if (arc == null) {
                return Form.store(agent, into, null, "No arc reaches that far at its Speed");
            }
            pitch.set(agent, arc.pitch());
            flightTime.set(agent, arc.seconds());
            form.scene(agent).leave(Trace.Kind.LOB, self, self.spot(), landing, 0);
            into.set(agent, landing.x(), landing.y(), 0);
            return Status.SUCCESS;
        };
    }

    static Action dodge(Form form) {
        form.explain(
                GROUP,
                "{Distance} out of the line from {From}",
                "Steps sideways out of a line of attack, against the way it was going if it can. Fails if walls are on both sides.");
        TargetValue from = form.target("From", "Where the shot or the charge comes from.");
        Walking walking = new Walking(form, 6);
        FloatValue distance = form.amount("Distance", 1.5, "m", "How far it steps.");
        return walking.onStart((agent, walk) -> {
            Spot threat = Form.spotOf(from, agent);
            if (threat == null) {
                return;
            }
            Pawn self = form.pawn(agent);
            Ground ground = form.ground(agent);
            Arrow aside = Arrow.along(threat.headingTo(self.spot()) + 90, distance.get(agent));
            // A shooter leads its target, so the safer side is the one that it was leaving.
            double going = aside.dot(Arrow.velocityOf(self));
            int first = going > 0 || (going == 0 && agent.random() < 0.5) ? -1 : 1;
            Stream.of(aside.times(first), aside.times(-first))
                    .map(step -> step.from(self.spot()))
                    .filter(to -> Rays.sees(ground, self.spot(), to) && Contact.fits(ground, to, self.radius()))
                    .findFirst()
                    .ifPresent(walk::headFor);
        });
    }
}
