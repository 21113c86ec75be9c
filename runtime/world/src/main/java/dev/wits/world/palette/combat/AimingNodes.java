package dev.wits.world.palette.combat;

import static java.util.Objects.requireNonNullElse;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Ballistics;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.ground.Floor;
import dev.wits.world.palette.move.PathAction;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResumableAction;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.DebugMark;
import java.util.stream.Stream;

/** Facing, leading and lobbing. */
public final class AimingNodes {
    static final String GROUP = "Aiming";

    private static final String LEAD_HELP =
            "Where a shot would meet a target that keeps its course, or where the target is if none could.";

    /** How often a lob's time and its landing place are worked out from each other. */
    private static final int REFINEMENTS = 8;

    private AimingNodes() {}

    public static ResumableAction lookAt(KitSetup setup) {
        setup.explain(GROUP, "towards {At}", "Turns to face someone or somewhere. Fails if there is no target.");
        TargetValue at = setup.target("At", "What to face.");
        FloatKey pitch = setup.numberOut("Pitch", "The variable that gets how far up it must look, in degrees.");
        return agent -> {
            Spot place = KitSetup.spotOf(at, agent);
            if (place == null) {
                return agent.fail("At is null");
            }
            TrackedBody self = setup.tracked(agent);
            pitch.set(
                    agent,
                    Math.toDegrees(
                            StrictMath.atan2(place.z() - self.z(), self.spot().groundDistanceTo(place))));
            return self.face(place, agent.deltaTime()) ? Status.SUCCESS : Status.RUNNING;
        };
    }

    public static TargetValue leadTarget(KitSetup setup) {
        return lead(setup.explain(GROUP, "ahead of {Who}", LEAD_HELP), "Who", "ShotSpeed");
    }

    public static TargetValue leadFunction(KitSetup setup) {
        setup.node().help(LEAD_HELP);
        return lead(setup, "who", "shotSpeed");
    }

    private static TargetValue lead(KitSetup setup, String whoName, String speedName) {
        TargetValue who = setup.target(whoName, "The one to hit.");
        FloatValue shotSpeed = setup.amount(speedName, 20, "m/s", "How fast the shot flies.");
        return agent -> {
            TrackedBody target = setup.pawnOf(who, agent);
            if (target == null) {
                return TargetSnapshot.at(agent, KitSetup.spotOf(who, agent));
            }
            TrackedBody self = setup.tracked(agent);
            Spot ahead = requireNonNullElse(
                    Ballistics.intercept(self.spot(), target.spot(), target.velocity(), shotSpeed.get(agent)),
                    target.spot());
            setup.state(agent).leave(DebugMark.Kind.LEAD, self, target.spot(), ahead, 0);
            return TargetSnapshot.at(agent, ahead);
        };
    }

    public static Action lob(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "at {At} with {Speed}",
                "Works out a throw that lands where a target will be. Fails if that is out of range.");
        TargetValue at = setup.target("At", "Whom or what to hit.");
        FloatValue speed = setup.amount("Speed", 12, "m/s", "How fast the thing is thrown.");
        FloatValue gravity =
                setup.ranged("Gravity", 9.81, 0.01, Double.POSITIVE_INFINITY, "m/s²", "How hard it falls.");
        BoolValue high = setup.flag("High", false, "Takes the high arc, which is slower, in place of the low one.");
        TargetKey into = setup.targetOut("Into", "The variable that gets where it lands.");
        FloatKey pitch = setup.numberOut("Pitch", "The variable that gets the angle above the ground, in degrees.");
        FloatKey flightTime = setup.numberOut("FlightTime", "The variable that gets the seconds until it lands.");
        return agent -> {
            TrackedBody self = setup.tracked(agent);
            Target target = at.get(agent);
            if (target == null) {
                return KitSetup.store(agent, into, null, "At is null");
            }
            Spot now = setup.state(agent).bodies.frame().toKit(target);
            TrackedBody mover = setup.state(agent).bodies.find(target.entity());
            Spot velocity = mover == null ? new Spot(0, 0) : mover.velocity();
            Spot landing = now;
            Ballistics.Arc arc = new Ballistics.Arc(0, 0);
            for (int i = 0; i < REFINEMENTS && arc != null; i++) {
                landing = Ballistics.after(now, velocity, arc.seconds());
                arc = Ballistics.lob(
                        self.spot().groundDistanceTo(landing),
                        landing.z() - self.z(),
                        speed.get(agent),
                        gravity.get(agent),
                        high.get(agent));
            }
            if (arc == null) {
                return KitSetup.store(agent, into, null, "No arc reaches that far at its Speed");
            }
            pitch.set(agent, arc.pitch());
            flightTime.set(agent, arc.seconds());
            setup.state(agent).leave(DebugMark.Kind.LOB, self, self.spot(), landing, 0);
            return KitSetup.store(agent, into, landing, "");
        };
    }

    public static Action dodge(KitSetup setup) {
        setup.explain(
                GROUP,
                "{Distance} out of the line from {From}",
                "Steps sideways out of a line of attack, against the way it was going if it can. Fails if walls are on both sides.");
        TargetValue from = setup.target("From", "Where the shot or the charge comes from.");
        PathAction pathAction = new PathAction(setup, 6);
        FloatValue distance = setup.amount("Distance", 1.5, "m", "How far it steps.");
        return pathAction.onStart((agent, follower) -> {
            Spot threat = KitSetup.spotOf(from, agent);
            if (threat == null) {
                return;
            }
            TrackedBody self = setup.tracked(agent);
            Floor floor = setup.state(agent).pathService.floorOf(self);
            Vector2 aside = Vector2.along(threat.headingTo(self.spot()) + 90, distance.get(agent));
            // A shooter leads its target, so the safer side is the one that it was leaving.
            double going = aside.dot(Vector2.velocityOf(self));
            int first = going > 0 || (going == 0 && agent.random() < 0.5) ? -1 : 1;
            Stream.of(aside.times(first), aside.times(-first))
                    .map(step -> floor.onFoot(self.spot(), step.from(self.spot())))
                    .filter(to -> floor.isStraight(self.spot(), to) && floor.fits(to, self.radius()))
                    .findFirst()
                    .ifPresent(follower::headFor);
        });
    }
}
