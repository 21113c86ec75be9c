package dev.wits.bench.path;

import dev.wits.world.level.Paths;

/** The {@link Routes} in Wits. */
public final class WitsRoutes extends Routes {
    public WitsRoutes(int rows) {
        super(rows, level -> {
            Paths paths = new Paths(level);
            return trip -> paths.length(trip.from(), trip.to());
        });
    }
}
