package dev.wits.world.palette;

import dev.wits.level.FloorPlan;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.move.Dangers;
import dev.wits.world.move.PathPlanner;
import dev.wits.world.scene.Scene;
import dev.wits.world.sense.Viewpoint;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The settings that say how a path is found, and what it avoids. */
final class Routing {
    /** How far a place is taken to see, in metres. */
    private static final double VIEW_OF_A_PLACE = 15;

    private final Form form;
    private final Function<Agent, PathPlanner> planner;
    private final TargetValue hideFrom;
    private final FloatValue exposure;
    private final FloatValue friendlyFire;
    private final FloatValue danger;

    Routing(Form form) {
        this.form = form;
        planner = form.choice(
                "Planner", PathPlanner.GRID, "Grid is exact. Areas and Navmesh are quicker over long ways.");
        hideFrom = form.told(form.node().target("HideFrom"), "HideFrom", "Whose view to keep out of, where it can.");
        exposure = cost("Exposure", 4, "The extra cost of a metre in that view.");
        friendlyFire = cost("FriendlyFire", 0, "The extra cost of a metre in front of an ally.");
        danger = cost("Danger", 0, "The extra cost of a metre, for each enemy or recent death there.");
    }

    private FloatValue cost(String name, double byDefault, String help) {
        return form.ranged(name, byDefault, 0, FloorPlan.MAX_COST, "", help);
    }

    PathPlanner planner(Agent agent) {
        return planner.apply(agent);
    }

    @Nullable
    Dangers dangers(Agent agent) {
        double fire = friendlyFire.get(agent);
        double dread = danger.get(agent);
        Target given = hideFrom.get(agent);
        Viewpoint watcher = given == null ? null : Viewpoint.of(given);
        if (fire == 0 && dread == 0 && watcher == null) {
            return null;
        }
        Scene scene = form.scene(agent);
        Dangers dangers = new Dangers(scene.ground, scene.sight, scene.influence);
        if (fire > 0) {
            dangers.addFriendlyFire(scene.crowd, form.pawn(agent), fire);
        }
        if (dread > 0) {
            dangers.addInfluence(form.pawn(agent).side(), dread);
        }
        if (watcher != null) {
            Pawn pawn = scene.crowd.find(watcher.entity());
            double range = pawn == null ? VIEW_OF_A_PLACE : pawn.walker().sightRange();
            dangers.addExposure(watcher, range, exposure.get(agent));
        }
        return dangers;
    }
}
