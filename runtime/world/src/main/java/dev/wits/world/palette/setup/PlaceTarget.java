package dev.wits.world.palette.setup;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import org.jspecify.annotations.Nullable;

/** A spot, as a target or a function gives it. */
public record PlaceTarget(double x, double y) implements Target {
    public static @Nullable PlaceTarget of(@Nullable Spot spot) {
        return spot == null ? null : new PlaceTarget(spot.x(), spot.y());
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
