package dev.wits.bench.path;

import dev.wits.world.ground.Ground;
import dev.wits.world.path.Paths;

/** The {@link Routes} in Wits, by plain A*. */
public final class WitsRoutes extends Routes {
    public WitsRoutes(int count, Rows rows) {
        super(count, rows, level -> {
            Paths paths = new Paths(new Ground(level));
            return trip -> paths.cost(trip.from(), trip.to(), Double.POSITIVE_INFINITY);
        });
    }
}
