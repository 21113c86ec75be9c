package dev.wits.world.reservations;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What each tracked body advertises, and who has reserved what. */
public final class Reservations {
    private final Map<TrackedBody, List<Offer>> offers = new LinkedHashMap<>();
    private final Map<Object, TrackedBody> holders = new LinkedHashMap<>();

    /** A change to a need that using something promises. */
    public static final class Offer {
        private final TrackedBody owner;
        private final String need;
        private double amount;

        private Offer(TrackedBody owner, String need) {
            this.owner = owner;
            this.need = need;
        }

        public void set(double change) {
            amount = change;
        }
    }

    public Offer advertise(TrackedBody owner, String need) {
        Offer offer = new Offer(owner, need);
        offers.computeIfAbsent(owner, unused -> new ArrayList<>()).add(offer);
        return offer;
    }

    public void save(Offer offer, StateWriter out, SavedOrder ranks) {
        out.put("need", offer.need)
                .put("amount", offer.amount)
                .put("rank", ranks.of(offers.getOrDefault(offer.owner, List.of()), offer));
    }

    public Offer restore(TrackedBody owner, StateReader in, SavedOrder ranks) {
        double amount = in.number("amount");
        int rank = in.integer("rank");
        Offer offer = advertise(owner, in.text("need"));
        offer.set(amount);
        ranks.restore(requireNonNull(offers.get(owner)), offer, rank);
        return offer;
    }

    public void withdraw(Offer offer) {
        offers.computeIfPresent(offer.owner, (unused, all) -> all.remove(offer) && all.isEmpty() ? null : all);
    }

    /** Returns the sum of what a tracked body offers for a need. */
    public double offered(TrackedBody owner, String need) {
        double sum = 0;
        for (Offer offer : offers.getOrDefault(owner, List.of())) {
            sum += offer.need.equals(need) ? offer.amount : 0;
        }
        return sum;
    }

    /** Returns what a target is reserved as: its entity, or else its place. */
    public static Object keyOf(Target target, Frame frame) {
        Entity entity = target.entity();
        return entity != null ? entity : frame.toKit(target);
    }

    public static void saveKey(Object key, StateWriter out) {
        if (key instanceof Entity entity) {
            out.put("entity", entity);
        } else {
            SavedSpots.put(out, "place", (Spot) key);
        }
    }

    public static Object restoreKey(StateReader in) {
        return in.has("entity") ? in.entity("entity") : SavedSpots.one(in, "place");
    }

    public boolean isFreeFor(Object key, TrackedBody tracked) {
        return holders.getOrDefault(key, tracked).equals(tracked);
    }

    /** Returns false if anyone has it already. */
    public boolean reserve(Object key, TrackedBody holder) {
        return holders.putIfAbsent(key, holder) == null;
    }

    public void release(Object key) {
        holders.remove(key);
    }
}
