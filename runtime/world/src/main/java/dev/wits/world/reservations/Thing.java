package dev.wits.world.reservations;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import java.util.ArrayList;
import java.util.List;

/** An entity that offers something. */
final class Thing {
    final Entity entity;

    /** In the order that they were made. */
    final List<Offer> offers = new ArrayList<>();

    /** How its body stood when its slots were last placed, in the game's frame. */
    private double x = Double.NaN;

    private double y;
    private double z;
    private double facing;

    Thing(Entity entity) {
        this.entity = entity;
    }

    boolean hasSlots() {
        for (int i = 0; i < offers.size(); i++) {
            if (!offers.get(i).slots.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Looks at its body, and tells whether that has moved or turned since the last look. */
    boolean hasMoved() {
        Body body = entity.body();
        if (x == body.x() && y == body.y() && z == body.z() && facing == body.facing()) {
            return false;
        }
        x = body.x();
        y = body.y();
        z = body.z();
        facing = body.facing();
        return true;
    }

    /** Returns the first lane in which none of its offers shares a seat with a new one. */
    int freeLaneFor(Offer offer) {
        int lane = 0;
        while (isTaken(lane, offer)) {
            lane++;
        }
        return lane;
    }

    private boolean isTaken(int lane, Offer offer) {
        return offers.stream()
                .filter(other -> other.lane == lane)
                .flatMap(other -> other.slots.stream())
                .anyMatch(slot -> offer.slotAt(slot.seat) != null);
    }
}
