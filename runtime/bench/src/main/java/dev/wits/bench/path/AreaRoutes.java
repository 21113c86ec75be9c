package dev.wits.bench.path;

import dev.wits.world.ground.Ground;
import dev.wits.world.path.Paths;

/** The longer {@link Routes} in Wits, planned over areas and then refined. */
public final class AreaRoutes extends Routes {
    public AreaRoutes(int count) {
        super(count, Rows.LONGER_HALF, level -> {
            Paths paths = new Paths(new Ground(level));
            return trip -> paths.costOverAreas(trip.from(), trip.to());
        });
    }
}
