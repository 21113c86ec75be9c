package dev.wits.world.reservations;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.Frame;
import org.jspecify.annotations.Nullable;

/**
 * One node's reservation of a place, a whole thing, or one slot of a thing. It describes its slot rather than refer to it,
 * so a user can be restored before its thing, and keeps its seat until it has let go, whatever the thing does.
 */
public final class Claim {
    final Entity user;

    /** The thing's entity, or the place. */
    final Object key;

    /** Null unless it is on a slot. */
    final @Nullable Spot seat;

    final String activity;
    private final String behavior;
    private final EntityTarget view = new EntityTarget();
    private boolean arrived;

    private Claim(Entity user, Object key, @Nullable Spot seat, String activity, String behavior) {
        this.user = user;
        this.key = key;
        this.seat = seat;
        this.activity = activity;
        this.behavior = behavior;
    }

    public static Claim onWhole(Entity user, Target target, Frame frame) {
        return new Claim(user, keyOf(target, frame), null, "", "");
    }

    public static Claim onSlot(Entity user, OfferedSlot slot) {
        return new Claim(user, slot.thing(), slot.seat, slot.activity(), slot.offer.behavior);
    }

    /** Returns what a target is reserved as: its entity, or else its place. */
    public static Object keyOf(Target target, Frame frame) {
        Entity entity = target.entity();
        return entity != null ? entity : frame.toKit(target);
    }

    public Entity user() {
        return user;
    }

    public boolean isOnSlot() {
        return seat != null;
    }

    /** Returns the thing that has its slot. */
    public Entity thing() {
        return (Entity) key;
    }

    public Target thingAsTarget() {
        return view.on(thing());
    }

    /** Returns its slot's behaviour, or "". */
    public String behavior() {
        return behavior;
    }

    public boolean hasArrived() {
        return arrived;
    }

    public void arrive() {
        arrived = true;
    }

    boolean isFor(Offer offer) {
        return activity.equals(offer.activity) && behavior.equals(offer.behavior);
    }

    public boolean isOn(OfferedSlot slot) {
        return key.equals(slot.thing()) && slot.seat.equals(seat) && isFor(slot.offer);
    }

    /** Tells whether it takes up a seat of its thing, where null is all of them. */
    boolean covers(@Nullable Spot wanted) {
        return seat == null || wanted == null || seat.equals(wanted);
    }

    void save(StateWriter out) {
        if (key instanceof Entity entity) {
            out.put("entity", entity);
        } else {
            SavedSpots.put(out, "place", (Spot) key);
        }
        if (seat != null) {
            SavedSpots.put(out, "seat", seat);
            out.put("activity", activity).put("behavior", behavior).put("arrived", arrived);
        }
    }

    static Claim restore(Entity user, StateReader in) {
        if (!in.has("seat")) {
            return new Claim(user, in.has("entity") ? in.entity("entity") : SavedSpots.one(in, "place"), null, "", "");
        }
        Claim claim = new Claim(
                user, in.entity("entity"), SavedSpots.one(in, "seat"), in.text("activity"), in.text("behavior"));
        claim.arrived = in.bool("arrived");
        return claim;
    }
}
