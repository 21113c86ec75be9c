package dev.wits.world.palette;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import org.jspecify.annotations.Nullable;

/** A spot, as a target or a function gives it. */
record Place(double x, double y) implements Target {
    static @Nullable Place of(@Nullable Spot spot) {
        return spot == null ? null : new Place(spot.x(), spot.y());
    }

    @Override
    public double z() {
        return 0;
    }

    @Override
    public double facing() {
        return 0;
    }

    @Override
    public @Nullable Entity entity() {
        return null;
    }
}
