package dev.wits.world.ground;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.PlaceCost;
import dev.wits.world.path.ExtraCost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a path is wanted for: the way to the cheapest of some goals.
 *
 * @param speed in metres a second, which turns the time that a link takes into a cost
 */
public record Trip(
        Spot from,
        List<Spot> goals,
        double radius,
        double speed,
        PathPlanner planner,
        @Nullable Surcharge surcharge) {
    /** What one walker adds to the cost of a metre, in a grid's cell or at a place on a mesh. */
    public interface Surcharge extends ExtraCost, PlaceCost {}
}
