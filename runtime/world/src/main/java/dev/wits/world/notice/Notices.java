package dev.wits.world.notice;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What each pawn advertises, and who has reserved what. */
public final class Notices {
    private final Map<Pawn, List<Offer>> offers = new LinkedHashMap<>();
    private final Map<Object, Pawn> holders = new LinkedHashMap<>();

    /** A change to a need that using something promises. */
    public static final class Offer {
        private final String need;
        private double amount;

        private Offer(String need) {
            this.need = need;
        }

        public void set(double change) {
            amount = change;
        }
    }

    public Offer advertise(Pawn owner, String need) {
        Offer offer = new Offer(need);
        offers.computeIfAbsent(owner, unused -> new ArrayList<>()).add(offer);
        return offer;
    }

    public void withdraw(Pawn owner, Offer offer) {
        offers.computeIfPresent(owner, (unused, all) -> all.remove(offer) && all.isEmpty() ? null : all);
    }

    /** Returns the sum of what a pawn offers for a need. */
    public double offered(Pawn owner, String need) {
        double sum = 0;
        for (Offer offer : offers.getOrDefault(owner, List.of())) {
            sum += offer.need.equals(need) ? offer.amount : 0;
        }
        return sum;
    }

    /** Returns what a target is reserved as: its entity, or else its place. */
    public static Object keyOf(Target target) {
        Entity entity = target.entity();
        return entity != null ? entity : new Spot(target.x(), target.y());
    }

    public boolean isFreeFor(Object key, Pawn pawn) {
        return holders.getOrDefault(key, pawn).equals(pawn);
    }

    /** Returns false if anyone has it already. */
    public boolean reserve(Object key, Pawn holder) {
        return holders.putIfAbsent(key, holder) == null;
    }

    public void release(Object key) {
        holders.remove(key);
    }
}
