package dev.wits.world.palette.slot;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.reservations.Claim;
import dev.wits.world.reservations.OfferedSlot;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.state.KitState;
import org.jspecify.annotations.Nullable;

/** One run of a {@link UseSlot} that has found a slot: its claim, and how far it has got. */
final class Visit {
    final KitState state;
    private Claim claim;

    /** Whether it has a walk, which it has not if it stood at its slot already. */
    boolean isWalking;

    /** The seconds that it has spent turning at its slot. */
    double turning;

    /** Whether it has failed to reach a slot, and has yet to reach another. */
    private boolean isSearchingOn;

    Visit(KitState state, Claim claim) {
        this.state = state;
        this.claim = claim;
    }

    Claim claim() {
        return claim;
    }

    /** Changes its claim for one on another slot, since it cannot reach the first. */
    void moveOnTo(OfferedSlot slot) {
        state.reservations.release(claim);
        claim = state.reservations.add(Claim.onSlot(claim.user(), slot));
        setSearchingOn(true);
    }

    void arrive() {
        claim.arrive();
        setSearchingOn(false);
    }

    void end() {
        state.reservations.release(claim);
        setSearchingOn(false);
    }

    private void setSearchingOn(boolean searching) {
        if (searching && !isSearchingOn) {
            state.failedWalks.beginSearch(claim.user());
        } else if (isSearchingOn && !searching) {
            state.failedWalks.endSearch(claim.user());
        }
        isSearchingOn = searching;
    }

    void save(StateWriter out, SavedOrder ranks) {
        state.reservations.save(claim, out, ranks);
        out.put("walking", isWalking).put("turning", turning).put("searchingOn", isSearchingOn);
    }

    /** Returns null if its slot is someone else's by now. */
    static @Nullable Visit restore(StateReader in, KitState state, Entity user) {
        boolean walking = in.bool("walking");
        double turned = in.number("turning");
        boolean searching = in.bool("searchingOn");
        Claim claim = state.reservations.restore(user, in, state.ranks);
        if (claim == null) {
            return null;
        }
        Visit visit = new Visit(state, claim);
        visit.isWalking = walking;
        visit.turning = turned;
        visit.setSearchingOn(searching);
        return visit;
    }
}
