package dev.wits.world.reservations;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Target;
import dev.wits.world.body.SlotRule;
import dev.wits.world.body.Spot;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the slot that someone would get: one that they hold already, or else the one that promises most, or else the
 * nearest. Every node and function asks here, so what is scored is what is then taken. One object serves all searches.
 */
public final class SlotSearch {
    private final Offers offers;
    private final Reservations reservations;
    private final FailedWalks failedWalks;
    private final BodyIndex bodies;
    private final EntityTarget view = new EntityTarget();
    private final List<OfferedSlot> atThePlace = new ArrayList<>();
    private @Nullable SlotRule rule;

    // What is wanted.
    private @Nullable Entity user;
    private double x;
    private double y;
    private double z;
    private String activity = "";
    private String need = "";
    private double radius;
    private boolean sharesItsOwn;

    // What has been found.
    private @Nullable OfferedSlot best;
    private boolean bestIsOwn;
    private double bestPromise;
    private double bestGap;
    private int count;
    private int refusals;
    private boolean metAny;
    private boolean metActivity;

    /** Whether a thing is testing the user at this moment. */
    private boolean isAsking;

    public SlotSearch(Offers offers, Reservations reservations, FailedWalks failedWalks, BodyIndex bodies) {
        this.offers = offers;
        this.reservations = reservations;
        this.failedWalks = failedWalks;
        this.bodies = bodies;
    }

    public void use(@Nullable SlotRule gamesRule) {
        rule = gamesRule;
    }

    /** Begins a search for an activity or, with "", for any. Evaluate every setting first: that may search too. */
    public SlotSearch begin(Entity seeker, String wanted) {
        if (isAsking) {
            throw new FaultException("it cannot look for slots; use slotsInUse, or test slotUser()");
        }
        Frame frame = bodies.frame();
        Body body = seeker.body();
        user = seeker;
        x = frame.kitX(body.x());
        y = frame.kitY(body.y(), body.z());
        z = frame.kitZ(body.y(), body.z());
        activity = wanted;
        need = "";
        radius = Double.POSITIVE_INFINITY;
        sharesItsOwn = true;
        best = null;
        count = 0;
        refusals = 0;
        metAny = false;
        metActivity = false;
        return this;
    }

    /** Takes only slots that promise something for a need, unless that is "". */
    public SlotSearch meeting(String wanted) {
        need = wanted;
        return this;
    }

    public SlotSearch within(double metres) {
        radius = metres;
        return this;
    }

    /** Passes over the slots that the user itself holds. */
    public SlotSearch unheld() {
        sharesItsOwn = false;
        return this;
    }

    public SlotSearch everywhere() {
        for (int i = 0; i < offers.things.size(); i++) {
            Thing thing = offers.things.get(i);
            if (thing.hasSlots() && offers.isThere(thing)) {
                look(thing);
            }
        }
        return this;
    }

    /** Looks at a thing's slots, or at the slot at a place. */
    public SlotSearch at(Target what) {
        Entity entity = what.entity();
        if (entity != null) {
            Thing thing = offers.find(entity);
            if (thing != null) {
                look(thing);
            }
            return this;
        }
        // Putting a thing's slots in place may change the list.
        List<OfferedSlot> filed = offers.at(what);
        atThePlace.clear();
        for (int i = 0; i < filed.size(); i++) {
            atThePlace.add(filed.get(i));
        }
        for (int i = 0; i < atThePlace.size(); i++) {
            OfferedSlot slot = atThePlace.get(i);
            if (offers.find(slot.thing()) != null && suits(slot.offer)) {
                look(slot);
            }
        }
        return this;
    }

    private void look(Thing thing) {
        for (int i = 0; i < thing.offers.size(); i++) {
            Offer offer = thing.offers.get(i);
            if (suits(offer)) {
                for (int j = 0; j < offer.slots.size(); j++) {
                    look(offer.slots.get(j));
                }
            }
        }
    }

    /** Nobody is their own user. */
    private boolean suits(Offer offer) {
        if (offer.slots.isEmpty() || offer.thing.equals(user)) {
            return false;
        }
        metAny = true;
        if (!activity.isEmpty() && !activity.equals(offer.activity)) {
            return false;
        }
        metActivity = true;
        return need.isEmpty() || offer.promised(need) > 0;
    }

    private void look(OfferedSlot slot) {
        Entity seeker = requireNonNull(user);
        double across = slot.place().x() - x;
        double along = slot.place().y() - y;
        double rise = slot.place().z() - z;
        double gap = Math.sqrt(across * across + along * along + rise * rise);
        if (gap > radius) {
            refusals |= Refusal.TOO_FAR.bit;
            return;
        }
        Claim holder = reservations.holding(slot);
        if (holder != null && !(sharesItsOwn && isOnlyHeldBy(seeker, slot))) {
            refusals |= Refusal.HELD.bit;
            return;
        }
        boolean isOwn = holder != null && holder.isOn(slot);
        Refusal refusal =
                failedWalks.has(seeker, slot) ? Refusal.UNREACHED : isOwn ? null : refusal(slot.offer, seeker);
        if (refusal != null) {
            refusals |= refusal.bit;
            return;
        }
        count++;
        double promise = need.isEmpty() ? 0 : slot.promised(need);
        if (beatsTheBest(isOwn, promise, gap)) {
            best = slot;
            bestIsOwn = isOwn;
            bestPromise = promise;
            bestGap = gap;
        }
    }

    private boolean isOnlyHeldBy(Entity seeker, OfferedSlot slot) {
        return reservations.isFreeFor(slot.thing(), slot.seat, seeker) && reservations.isFreeFor(slot.place(), seeker);
    }

    private boolean beatsTheBest(boolean isOwn, double promise, double gap) {
        if (best == null || isOwn != bestIsOwn) {
            return best == null || isOwn;
        }
        return promise != bestPromise ? promise > bestPromise : gap < bestGap;
    }

    private @Nullable Refusal refusal(Offer offer, Entity seeker) {
        if (!offer.tag.isEmpty() && !seeker.body().hasTag(offer.tag)) {
            return Refusal.TAG;
        } else if (!isAdmitted(offer)) {
            return Refusal.THING;
        }
        return rule == null || rule.allows(seeker, offer.thing, offer.activity) ? null : Refusal.GAME;
    }

    /** A fault in the test is the thing's, so it is kept for the thing's own node, and the search goes on. */
    private boolean isAdmitted(Offer offer) {
        BooleanSupplier test = offer.admits;
        isAsking = true;
        try {
            return test == null || test.getAsBoolean();
        } catch (RuntimeException thrown) {
            offer.fault = thrown instanceof FaultException ? String.valueOf(thrown.getMessage()) : thrown.toString();
            return false;
        } finally {
            isAsking = false;
        }
    }

    /** Tells whether nobody else has a place, as such or as a slot. */
    public boolean isFreeFor(Spot place, Entity seeker) {
        return reservations.isFreeFor(place, seeker)
                && offers.at(place).stream().allMatch(slot -> isOnlyHeldBy(seeker, slot));
    }

    /** Returns whom a thing is testing at this moment, or null. */
    public @Nullable Target asker() {
        return isAsking ? view.on(requireNonNull(user)) : null;
    }

    public @Nullable OfferedSlot best() {
        return best;
    }

    /** Returns how many slots the user could have. */
    public int count() {
        return count;
    }

    /** Says why it has found none. */
    public String whyNone() {
        if (refusals != 0) {
            return Refusal.sentenceFor(refusals);
        } else if (metActivity) {
            return "No slot promises anything for that Need";
        }
        return metAny ? "Slots are on offer, but none for that Activity" : "No slot is on offer where it looked";
    }
}
