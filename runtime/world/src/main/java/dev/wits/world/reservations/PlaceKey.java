package dev.wits.world.reservations;

import dev.wits.world.body.Spot;
import org.jspecify.annotations.Nullable;

/** A place as the key of a map, as finely as slots are placed. One that is only looked up can be set again and again. */
final class PlaceKey {
    private long x;
    private long y;
    private long z;

    PlaceKey set(Spot place) {
        return set(place.x(), place.y(), place.z());
    }

    PlaceKey set(double metresX, double metresY, double metresZ) {
        x = Math.round(metresX * OfferedSlot.STEPS_IN_A_METRE);
        y = Math.round(metresY * OfferedSlot.STEPS_IN_A_METRE);
        z = Math.round(metresZ * OfferedSlot.STEPS_IN_A_METRE);
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlaceKey key && x == key.x && y == key.y && z == key.z;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((x * 1_000_003 + y) * 1_000_003 + z);
    }
}
