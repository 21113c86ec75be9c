package dev.wits.world.palette.level;

import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.influence.InfluenceMap;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;

/** Questions about who holds a place, how far along it is, and who can see it. */
public final class InfluenceNodes {
    private static final String GROUP = "Territory";
    private static final String LEAD_HELP =
            "Its side's presence at a place, less its enemies'. One body counts 1 where it stands.";
    private static final String DANGER_HELP =
            "Its enemies' presence at a place, and its own side's recent deaths there.";

    private InfluenceNodes() {}

    /** Measures a place for a side. */
    private interface Measure {
        double of(InfluenceMap influence, String side, Spot place);
    }

    public static FloatValue influenceConsideration(KitSetup setup) {
        setup.explain(GROUP, "its side's lead there", LEAD_HELP);
        return measure(setup, setup.node().subject(), InfluenceMap::lead);
    }

    public static FloatValue dangerConsideration(KitSetup setup) {
        setup.explain(GROUP, "the danger there", DANGER_HELP);
        return measure(setup, setup.node().subject(), InfluenceMap::danger);
    }

    public static FloatValue influenceFunction(KitSetup setup) {
        setup.node().help(LEAD_HELP);
        return measure(setup, setup.target("at", "The place."), InfluenceMap::lead);
    }

    public static FloatValue dangerFunction(KitSetup setup) {
        setup.node().help(DANGER_HELP);
        return measure(setup, setup.target("at", "The place."), InfluenceMap::danger);
    }

    private static InfluenceMap influenceOf(KitSetup setup, Agent agent) {
        setup.state(agent).ground.asGrid("influence");
        return setup.state(agent).influence;
    }

    private static FloatValue measure(KitSetup setup, TargetValue at, Measure measure) {
        return agent -> {
            Spot place = KitSetup.spotOf(at, agent);
            return place == null
                    ? 0
                    : measure.of(influenceOf(setup, agent), setup.tracked(agent).side(), place);
        };
    }

    public static TargetValue front(KitSetup setup) {
        setup.explain(
                GROUP, "the front line", "The nearest place where its side's lead gives way to its enemies', or null.");
        FloatValue radius = setup.amount("Radius", 30, "m", "How far it looks.");
        return agent -> {
            TrackedBody self = setup.tracked(agent);
            return TargetSnapshot.at(
                    agent,
                    influenceOf(setup, agent)
                            .front(self.side(), self.spot(), radius.get(agent))
                            .orElse(null));
        };
    }

    public static FloatValue flow(KitSetup setup) {
        setup.node()
                .help(
                        "How far a place is from the start, by walking, which tells ahead from behind. It is -1 if there is no way.");
        TargetValue at = setup.target("at", "The place.");
        StringValue start = setup.text("start", "start", "The name of the marker that it counts from.");
        setup.node().describe("start").names(NameKind.MARKER);
        return agent -> {
            Spot place = KitSetup.spotOf(at, agent);
            double metres = place == null
                    ? -1
                    : setup.state(agent)
                            .pathService
                            .distanceFrom(setup.markers(start, agent), place, () -> setup.tracked(agent));
            return metres < 0 ? -1 : Frame.of(agent.simulation()).units(metres);
        };
    }

    public static BoolValue unseen(KitSetup setup) {
        setup.explain(
                GROUP, "is out of its enemies' sight", "Passes what no enemy could see, whichever way they turned.");
        FloatValue range = setup.amount("Range", 30, "m", "Enemies further off than this see nothing.");
        TargetValue subject = setup.node().subject();
        return agent -> {
            Target target = subject.get(agent);
            if (target == null) {
                return false;
            }
            TargetSnapshot place = TargetSnapshot.of(target);
            TrackedBody self = setup.tracked(agent);
            KitState state = setup.state(agent);
            return state.proximity.inOrderAround(state.bodies.frame().toKit(place), range.get(agent)).stream()
                    .noneMatch(other -> self.isEnemyOf(other) && state.sight.sees(other, place));
        };
    }
}
