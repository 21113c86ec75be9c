package dev.wits.world.view;

import dev.wits.world.body.Spot;
import dev.wits.world.reservations.Claim;
import dev.wits.world.reservations.OfferedSlot;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;

/** Draws the slots of smart objects: green while free, and else in the colour of whoever holds them. */
record SlotPainter(KitState state, SpotShapes pen) {

    /** In metres. A ring shows round a usual body that stands in it. */
    private static final double FREE_RING = 0.22;

    private static final double HELD_RING = 0.52;

    void draw() {
        for (OfferedSlot slot : state.offers.slots()) {
            pen.layer("Smart objects");
            Claim claim = state.reservations.holding(slot);
            TrackedBody user = claim == null ? null : state.bodies.staying(claim.user());
            if (claim == null || user == null) {
                drawRing(slot, FREE_RING, Colors.faded(Colors.OPEN, 0.8));
            } else if (claim.isOn(slot)) {
                drawRing(slot, HELD_RING, Colors.of(user, 0.9));
                pen.of(user, () -> drawClaim(slot, claim, user));
            } else {
                pen.ring(slot.place(), FREE_RING, Colors.of(user, 0.5));
            }
        }
    }

    private void drawClaim(OfferedSlot slot, Claim claim, TrackedBody user) {
        if (!claim.hasArrived()) {
            pen.line(user.spot(), slot.place(), Colors.of(user, 0.3));
        }
        String text =
                claim.hasArrived() ? slot.activity() : "for " + claim.user().name();
        pen.label(slot.place(), 0.95, text, Colors.of(user, 1));
    }

    private void drawRing(OfferedSlot slot, double radius, int color) {
        Spot place = slot.place();
        double facing = slot.target().facing();
        pen.ring(place, radius, color);
        pen.line(place.ahead(facing, radius), place.ahead(facing, radius + 0.18), color);
    }
}
