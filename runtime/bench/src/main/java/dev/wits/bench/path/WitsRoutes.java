package dev.wits.bench.path;

import dev.wits.world.grid.NavGrid;
import dev.wits.world.path.Pathfinder;

/** The {@link RouteWorkload} in Wits, by plain A* or else planned over areas and then refined. */
public final class WitsRoutes extends RouteWorkload {
    public WitsRoutes(int count, Rows rows, boolean overAreas) {
        super(count, rows, level -> {
            Pathfinder pathfinder = new Pathfinder(new NavGrid(level));
            return overAreas
                    ? trip -> pathfinder.costOverAreas(trip.from(), trip.to())
                    : trip -> pathfinder.cost(trip.from(), trip.to(), Double.POSITIVE_INFINITY);
        });
    }
}
