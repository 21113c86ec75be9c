package dev.wits.bench.path;

import dev.wits.world.grid.NavGrid;
import dev.wits.world.path.Pathfinder;

/** The longer {@link RouteWorkload} in Wits, planned over areas and then refined. */
public final class AreaRoutes extends RouteWorkload {
    public AreaRoutes(int count) {
        super(count, Rows.LONGER_HALF, level -> {
            Pathfinder pathfinder = new Pathfinder(new NavGrid(level));
            return trip -> pathfinder.costOverAreas(trip.from(), trip.to());
        });
    }
}
