package dev.wits.world.reservations;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import dev.wits.world.body.SlotOffer;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that is on offer, by thing and by place. */
public final class Offers {
    private static final Comparator<Thing> BY_ID = Comparator.comparingLong(thing -> thing.entity.id());
    private static final Comparator<OfferedSlot> BY_THING =
            Comparator.comparingLong(slot -> slot.thing().id());

    /** In the order of their ids, which is the same after a restore. */
    final List<Thing> things = new ArrayList<>();

    private final BodyIndex bodies;
    private final Map<Entity, Thing> byEntity = new HashMap<>();
    private final Map<PlaceKey, List<OfferedSlot>> byPlace = new HashMap<>();
    private final PlaceKey sought = new PlaceKey();

    /** Those that the game made. No action holds them, so they are saved here. */
    private final List<Offer> games = new ArrayList<>();

    public Offers(BodyIndex bodies) {
        this.bodies = bodies;
    }

    public Offer add(Offer offer) {
        Thing thing = byEntity.get(offer.thing);
        offer.lane = thing == null ? 0 : thing.freeLaneFor(offer);
        return enlist(offer);
    }

    private Offer enlist(Offer offer) {
        Thing thing = byEntity.get(offer.thing);
        if (thing == null) {
            thing = new Thing(offer.thing);
            byEntity.put(offer.thing, thing);
            things.add(-1 - Collections.binarySearch(things, thing, BY_ID), thing);
        }
        thing.offers.add(offer);
        follow(thing);
        place(offer);
        return offer;
    }

    public void withdraw(Offer offer) {
        Thing thing = byEntity.get(offer.thing);
        if (thing != null && thing.offers.remove(offer)) {
            offer.slots.forEach(this::unfile);
            if (thing.offers.isEmpty()) {
                byEntity.remove(offer.thing);
                things.remove(Collections.binarySearch(things, thing, BY_ID));
            }
        }
    }

    /** Makes an offer of the game's, in place of any that it has made for that thing and activity. */
    public void addGames(Entity thing, SlotOffer terms) {
        withdrawGames(thing, terms.activity());
        games.add(add(Offer.ofSlots(thing, terms, bodies.frameInUse())));
    }

    /** Returns whether the game had made one. */
    public boolean withdrawGames(Entity entity, String activity) {
        Thing thing = byEntity.get(entity);
        for (Offer offer : thing == null ? List.<Offer>of() : thing.offers) {
            if (offer.activity.equals(activity) && games.remove(offer)) {
                withdraw(offer);
                return true;
            }
        }
        return false;
    }

    /** Drops the game's offers for things that are gone, and catches up with the rest. */
    public void beginTick() {
        for (int i = games.size() - 1; i >= 0; i--) {
            if (!games.get(i).thing.exists()) {
                withdraw(games.remove(i));
            }
        }
        for (int i = 0; i < things.size(); i++) {
            follow(things.get(i));
        }
    }

    /** Returns an entity as a thing with its slots in place, or null if it offers nothing or the kit does not see it. */
    @Nullable
    Thing find(Entity entity) {
        Thing thing = byEntity.get(entity);
        return thing != null && isThere(thing) ? thing : null;
    }

    /** Tells whether the kit sees a thing and, if so, puts its slots in place. */
    boolean isThere(Thing thing) {
        if (!bodies.sees(thing.entity)) {
            return false;
        }
        follow(thing);
        return true;
    }

    private void follow(Thing thing) {
        if (thing.hasSlots() && thing.hasMoved()) {
            thing.offers.forEach(this::place);
        }
    }

    private void place(Offer offer) {
        Body body = offer.thing.body();
        for (OfferedSlot slot : offer.slots) {
            unfile(slot);
            slot.placeBy(bodies.frame().toKit(body), body.facing(), bodies.frame());
            List<OfferedSlot> here =
                    byPlace.computeIfAbsent(new PlaceKey().set(slot.place()), unused -> new ArrayList<>(1));
            here.add(slot);
            here.sort(BY_THING);
        }
    }

    private void unfile(OfferedSlot slot) {
        List<OfferedSlot> here = byPlace.get(sought.set(slot.place()));
        if (here != null && here.remove(slot) && here.isEmpty()) {
            byPlace.remove(sought);
        }
    }

    /** Returns the slots at a place. There are several only where things overlap. */
    List<OfferedSlot> at(Spot place) {
        return byPlace.getOrDefault(sought.set(place), List.of());
    }

    /** Does so for a place in the game's frame. */
    List<OfferedSlot> at(Target place) {
        Frame frame = bodies.frame();
        sought.set(frame.kitX(place.x()), frame.kitY(place.y(), place.z()), frame.kitZ(place.y(), place.z()));
        return byPlace.getOrDefault(sought, List.of());
    }

    /** Tells whether a target is a thing that offers slots, or a slot's place. */
    public boolean hasSlots(Target target) {
        Entity entity = target.entity();
        if (entity == null) {
            return !at(target).isEmpty();
        }
        Thing thing = find(entity);
        return thing != null && thing.hasSlots();
    }

    /** Returns the slot that a claim is on, or null if that is no longer offered or the claim is on none. */
    public @Nullable OfferedSlot slotOf(Claim claim) {
        Spot seat = claim.seat;
        Thing thing = seat == null ? null : find((Entity) claim.key);
        if (seat == null || thing == null) {
            return null;
        }
        for (int i = 0; i < thing.offers.size(); i++) {
            Offer offer = thing.offers.get(i);
            OfferedSlot slot = claim.isFor(offer) ? offer.slotAt(seat) : null;
            if (slot != null) {
                return slot;
            }
        }
        return null;
    }

    /** Returns the sum of what a thing advertises for a need, apart from its slots. */
    public double advertised(Entity entity, String need) {
        Thing thing = find(entity);
        double sum = 0;
        for (int i = 0; thing != null && i < thing.offers.size(); i++) {
            Offer offer = thing.offers.get(i);
            sum += offer.slots.isEmpty() ? offer.promised(need) : 0;
        }
        return sum;
    }

    /** Gives the places of the slots for an activity or, for "", of all. */
    public void giveAsMarkers(String activity, World.Places found) {
        for (int i = 0; i < things.size(); i++) {
            Thing thing = things.get(i);
            for (int j = 0; j < thing.offers.size(); j++) {
                Offer offer = thing.offers.get(j);
                if ((activity.isEmpty() || activity.equals(offer.activity)) && isThere(thing)) {
                    give(offer, found);
                }
            }
        }
    }

    private static void give(Offer offer, World.Places found) {
        for (int i = 0; i < offer.slots.size(); i++) {
            Target place = offer.slots.get(i).target();
            found.add(place.x(), place.y(), place.z());
        }
    }

    /** Lists every slot, as it was last placed, for a watcher. It changes nothing. */
    public List<OfferedSlot> slots() {
        return things.stream()
                .filter(thing -> bodies.staying(thing.entity) != null)
                .flatMap(thing -> thing.offers.stream())
                .flatMap(offer -> offer.slots.stream())
                .toList();
    }

    public void save(Offer offer, StateWriter out, SavedOrder ranks) {
        offer.save(out.put("rank", ranks.of(requireNonNull(byEntity.get(offer.thing)).offers, offer)));
    }

    public Offer restore(Entity thing, StateReader in, SavedOrder ranks) {
        int rank = in.integer("rank");
        Offer offer = enlist(Offer.restore(thing, in));
        ranks.restore(requireNonNull(byEntity.get(thing)).offers, offer, rank);
        return offer;
    }

    public void saveGames(StateWriter out, SavedOrder ranks) {
        games.stream()
                .filter(offer -> offer.thing.exists())
                .forEach(offer -> save(offer, out.add("slotOffers").put("thing", offer.thing), ranks));
    }

    public void restoreGames(StateReader in, SavedOrder ranks) {
        in.list("slotOffers").stream()
                .filter(saved -> saved.entity("thing").exists())
                .forEach(saved -> games.add(restore(saved.entity("thing"), saved, ranks)));
    }
}
