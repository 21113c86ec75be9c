package dev.wits.world.palette.move;

import dev.wits.level.model.LevelData;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.ground.PathPlanner;
import dev.wits.world.move.DangerCosts;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The settings that say how a path is found, and what it avoids. */
final class PathSettings {
    /** How far a place is taken to see, in metres. */
    private static final double VIEW_OF_A_PLACE = 15;

    private final KitSetup setup;
    final Function<Agent, PathPlanner> planner;
    private final TargetValue hideFrom;
    private final FloatValue exposure;
    private final FloatValue friendlyFire;
    private final FloatValue danger;

    PathSettings(KitSetup setup) {
        this.setup = setup;
        planner = setup.choice(
                "Planner",
                PathPlanner.GRID,
                "Grid is exact. Areas and Navmesh are quicker over long ways. A mesh level has only its navmesh.");
        hideFrom = setup.told(
                setup.node().target("HideFrom"),
                "HideFrom",
                "Whose view to keep out of, where it can; nobody's if left out.");
        exposure = cost("Exposure", 4, "The extra cost of a metre in that view.");
        friendlyFire = cost("FriendlyFire", 0, "The extra cost of a metre in front of an ally.");
        danger = cost("Danger", 0, "The extra cost of a metre, for each enemy or recent death there.");
    }

    private FloatValue cost(String name, double byDefault, String help) {
        return setup.ranged(name, byDefault, 0, LevelData.MAX_COST, "", help);
    }

    @Nullable
    DangerCosts dangers(Agent agent) {
        double fire = friendlyFire.get(agent);
        double dread = danger.get(agent);
        Target given = hideFrom.get(agent);
        TargetSnapshot watcher = given == null ? null : TargetSnapshot.of(given);
        if (fire == 0 && dread == 0 && watcher == null) {
            return null;
        }
        KitState state = setup.state(agent);
        DangerCosts dangers = new DangerCosts(state.grid, state.sight, state.influence);
        if (fire > 0) {
            dangers.addFriendlyFire(state.bodies, setup.tracked(agent), fire);
        }
        if (dread > 0) {
            state.ground.asGrid("Danger");
            dangers.addInfluence(setup.tracked(agent).side(), dread);
        }
        if (watcher != null) {
            TrackedBody tracked = state.bodies.find(watcher.entity());
            double range = tracked == null ? VIEW_OF_A_PLACE : tracked.sightRange();
            dangers.addExposure(watcher, range, exposure.get(agent));
        }
        return dangers;
    }
}
