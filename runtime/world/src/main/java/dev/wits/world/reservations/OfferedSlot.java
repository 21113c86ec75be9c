package dev.wits.world.reservations;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.Frame;

/** One slot of an offer, where it was when its thing was last looked at. */
public final class OfferedSlot {
    /** Places are rounded to a tenth of a millimetre, so that one which has been to the game and back is equal again. */
    static final double STEPS_IN_A_METRE = 10_000;

    final Offer offer;

    /** Its place from the thing. Slots of one thing that have the same seat exclude each other. */
    final Spot seat;

    private Spot place;
    private Target target = new TargetSnapshot(0, 0, 0, 0, null);

    OfferedSlot(Offer offer, Spot seat) {
        this.offer = offer;
        this.seat = seat;
        this.place = seat;
    }

    /** Each lane lies one step aside, so that a picker of places can tell the activities of one seat apart. */
    void placeBy(Spot thingsPlace, double thingsFacing, Frame frame) {
        Spot turned = thingsPlace.ahead(thingsFacing, seat.x()).ahead(thingsFacing + 90, seat.y());
        place = rounded(new Spot(turned.x() + offer.lane / STEPS_IN_A_METRE, turned.y(), turned.z() + seat.z()));
        Spot shown = frame.toGame(place);
        double facing = StrictMath.IEEEremainder(thingsFacing + offer.facing, 360);
        target = new TargetSnapshot(shown.x(), shown.y(), shown.z(), facing, null);
    }

    private static Spot rounded(Spot spot) {
        return new Spot(rounded(spot.x()), rounded(spot.y()), rounded(spot.z()));
    }

    private static double rounded(double metres) {
        return Math.round(metres * STEPS_IN_A_METRE) / STEPS_IN_A_METRE;
    }

    public Entity thing() {
        return offer.thing;
    }

    public String activity() {
        return offer.activity;
    }

    /** Returns how near its user must come, in metres. */
    public double within() {
        return offer.within;
    }

    public double promised(String need) {
        return offer.promised(need);
    }

    public Spot place() {
        return place;
    }

    /** Returns its place in the game's frame, with the way that its user faces. */
    public Target target() {
        return target;
    }
}
