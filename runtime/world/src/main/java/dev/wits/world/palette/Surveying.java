package dev.wits.world.palette;

import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.influence.Influence;
import dev.wits.world.scene.Scene;
import dev.wits.world.sense.Viewpoint;

/** Questions about who holds a place, how far along it is, and who can see it. */
final class Surveying {
    private static final String GROUP = "Territory";
    private static final String LEAD_HELP =
            "Its side's presence at a place, less its enemies'. One body counts 1 where it stands.";
    private static final String DANGER_HELP =
            "Its enemies' presence at a place, and its own side's recent deaths there.";

    private Surveying() {}

    /** Measures a place for a side. */
    private interface Measure {
        double of(Influence influence, String side, Spot place);
    }

    static FloatValue influenceConsideration(Form form) {
        form.explain(GROUP, "its side's lead there", LEAD_HELP);
        return measure(form, form.node().subject(), Influence::lead);
    }

    static FloatValue dangerConsideration(Form form) {
        form.explain(GROUP, "the danger there", DANGER_HELP);
        return measure(form, form.node().subject(), Influence::danger);
    }

    static FloatValue influenceFunction(Form form) {
        form.node().help(LEAD_HELP);
        return measure(form, form.target("at", "The place."), Influence::lead);
    }

    static FloatValue dangerFunction(Form form) {
        form.node().help(DANGER_HELP);
        return measure(form, form.target("at", "The place."), Influence::danger);
    }

    private static FloatValue measure(Form form, TargetValue at, Measure measure) {
        return agent -> {
            Spot place = Form.spotOf(at, agent);
            return place == null
                    ? 0
                    : measure.of(form.scene(agent).influence, form.pawn(agent).side(), place);
        };
    }

    static TargetValue front(Form form) {
        form.explain(
                GROUP, "the front line", "The nearest place where its side's lead gives way to its enemies', or null.");
        FloatValue radius = form.amount("Radius", 30, "m", "How far it looks.");
        return agent -> {
            Pawn self = form.pawn(agent);
            return Place.of(form.scene(agent)
                    .influence
                    .front(self.side(), self.spot(), radius.get(agent))
                    .orElse(null));
        };
    }

    static FloatValue flow(Form form) {
        form.node()
                .help(
                        "How far a place is from the start, by walking, which tells ahead from behind. It is -1 if there is no way.");
        TargetValue at = form.target("at", "The place.");
        StringValue start = form.text("start", "start", "The name of the marker that it counts from.");
        form.node().describe("start").names(NameKind.MARKER);
        return agent -> {
            Spot place = Form.spotOf(at, agent);
            return place == null ? -1 : form.scene(agent).flows.distance(form.markers(start, agent), place);
        };
    }

    static BoolValue unseen(Form form) {
        form.explain(
                GROUP, "is out of its enemies' sight", "Passes what no enemy could see, whichever way they turned.");
        FloatValue range = form.amount("Range", 30, "m", "Enemies further off than this see nothing.");
        TargetValue subject = form.node().subject();
        return agent -> {
            Target target = subject.get(agent);
            if (target == null) {
                return false;
            }
            Viewpoint place = Viewpoint.of(target);
            Pawn self = form.pawn(agent);
            Scene scene = form.scene(agent);
            return scene.vicinity.inOrderAround(place.spot(), range.get(agent)).stream()
                    .noneMatch(other -> self.isEnemyOf(other) && scene.sight.sees(other, place));
        };
    }
}
