package dev.wits.bench.path;

import dev.wits.world.grid.NavGrid;
import dev.wits.world.path.Pathfinder;

/** The {@link RouteWorkload} in Wits, by plain A*. */
public final class WitsRoutes extends RouteWorkload {
    public WitsRoutes(int count, Rows rows) {
        super(count, rows, level -> {
            Pathfinder pathfinder = new Pathfinder(new NavGrid(level));
            return trip -> pathfinder.cost(trip.from(), trip.to(), Double.POSITIVE_INFINITY);
        });
    }
}
