package dev.wits.world.reservations;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who has reserved what. Each claim belongs to a running node, which releases it when it stops. */
public final class Reservations {
    private final Map<Object, List<Claim>> byKey = new HashMap<>();
    private final Map<Entity, List<Claim>> byUser = new HashMap<>();

    /** The claim whose behaviour is being ticked at this moment. */
    private @Nullable Claim inHand;

    /** Returns the claims on a thing or a place, oldest first. */
    public List<Claim> on(Object key) {
        return byKey.getOrDefault(key, List.of());
    }

    /** Tells whether nobody else has a place, or any of a thing. */
    public boolean isFreeFor(Object key, Entity user) {
        return isFreeFor(key, null, user);
    }

    boolean isFreeFor(Object key, @Nullable Spot seat, Entity user) {
        List<Claim> claims = on(key);
        for (int i = 0; i < claims.size(); i++) {
            if (!claims.get(i).user.equals(user) && claims.get(i).covers(seat)) {
                return false;
            }
        }
        return true;
    }

    /** Returns a claim that keeps others from a slot, or null. One on the slot itself comes first. */
    public @Nullable Claim holding(OfferedSlot slot) {
        List<Claim> claims = on(slot.thing());
        Claim found = null;
        for (int i = 0; i < claims.size(); i++) {
            Claim claim = claims.get(i);
            if (claim.isOn(slot)) {
                return claim;
            }
            found = found == null && claim.covers(slot.seat) ? claim : found;
        }
        List<Claim> ofItsPlace = on(slot.place());
        return found == null && !ofItsPlace.isEmpty() ? ofItsPlace.get(0) : found;
    }

    /** Counts a thing's slots for an activity, or for "" any, whose users have arrived. */
    public int inUse(Entity thing, String activity) {
        List<Claim> claims = on(thing);
        int count = 0;
        for (int i = 0; i < claims.size(); i++) {
            Claim claim = claims.get(i);
            count += claim.hasArrived() && (activity.isEmpty() || activity.equals(claim.activity)) ? 1 : 0;
        }
        return count;
    }

    /** Adds a claim on something that has been found free. */
    public Claim add(Claim claim) {
        byKey.computeIfAbsent(claim.key, unused -> new ArrayList<>()).add(claim);
        byUser.computeIfAbsent(claim.user, unused -> new ArrayList<>()).add(claim);
        return claim;
    }

    public void release(Claim claim) {
        remove(byKey, claim.key, claim);
        remove(byUser, claim.user, claim);
    }

    private static <K> void remove(Map<K, List<Claim>> index, K key, Claim claim) {
        List<Claim> claims = index.get(key);
        if (claims != null && claims.remove(claim) && claims.isEmpty()) {
            index.remove(key);
        }
    }

    /** Says whose behaviour is about to be ticked, and returns the claim to put back afterwards. */
    public @Nullable Claim takeInHand(@Nullable Claim claim) {
        Claim outer = inHand;
        inHand = claim;
        return outer;
    }

    /** Returns the claim that someone means by "my slot": that whose behaviour is asking, or else their latest. */
    public @Nullable Claim slotClaimOf(Entity user) {
        if (inHand != null && inHand.user.equals(user)) {
            return inHand;
        }
        List<Claim> claims = byUser.getOrDefault(user, List.of());
        for (int i = claims.size() - 1; i >= 0; i--) {
            if (claims.get(i).isOnSlot()) {
                return claims.get(i);
            }
        }
        return null;
    }

    public void save(Claim claim, StateWriter out, SavedOrder ranks) {
        claim.save(out);
        out.put("rank", ranks.of(on(claim.key), claim));
        out.put("usersRank", ranks.of(requireNonNull(byUser.get(claim.user)), claim));
    }

    /** Returns null if someone else has it by now, as when one agent is restored into a running game. */
    public @Nullable Claim restore(Entity user, StateReader in, SavedOrder ranks) {
        Claim claim = Claim.restore(user, in);
        if (!isFreeFor(claim.key, claim.seat, user)) {
            return null;
        }
        // A save from before there were slots has no ranks.
        int rank = in.has("rank") ? in.integer("rank") : 0;
        int usersRank = in.has("rank") ? in.integer("usersRank") : 0;
        add(claim);
        ranks.restore(on(claim.key), claim, rank);
        ranks.restore(requireNonNull(byUser.get(user)), claim, usersRank);
        return claim;
    }
}
