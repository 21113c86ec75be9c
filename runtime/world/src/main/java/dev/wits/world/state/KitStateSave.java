package dev.wits.world.state;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.spatial.TrackedBody;

/**
 * Saves a scene's parts. Whatever an action holds, such as a walk, a sensor or a reservation, is saved by that action and
 * comes back only if it resumes, so nothing is left behind with no action to end it.
 */
public record KitStateSave(KitState state) {

    public void save(StateWriter out) {
        state.ranks.settle();
        state.bodies.save(out.group("crowd"));

        state.save(out.group("scene"));
        state.ground.markers().save(out);
        state.ground.save(out.put("level", state.ground.levelHash()));
        state.influence.save(out.group("influence"));
        state.pathService.budget.save(out.group("pathBudget"));
        state.senses.save(out.group("senses"));
        state.animations.save(out.group("animations"));
        state.offers.saveGames(out, state.ranks);
        state.attackSlots.claims().forEach(claim -> state.attackSlots.save(claim.attacker(), out));
        for (TrackedBody tracked : state.bodies.staying()) {
            StateWriter saved = out.add("pawns");
            tracked.saveAs("pawn", saved);
            saveMindAndHelm(tracked, saved);
            state.squads.saveSquad(tracked, saved);
        }
    }

    /** Restores into a new scene. */
    public void restore(StateReader in) {
        state.bodies.restore(in.group("crowd"));
        state.restore(in.group("scene"));
        state.ground.markers().restore(in);

        if (in.longInteger("level") == state.ground.levelHash()) {
            state.ground.restore(in);
            state.influence.restore(in.group("influence"));
        } else {
            state.ground.restoreDoors(in);
            in.reportLoss(
                    "the save was made on another level, so its obstacles, costs, links, tiles and influence are left out");
        }
        state.pathService.budget.restore(in.group("pathBudget"));
        state.senses.restore(in.group("senses"));
        state.animations.restore(in.group("animations"));
        state.offers.restoreGames(in, state.ranks);
        state.attackSlots.restore(in, state.bodies);
        for (StateReader saved : in.list("pawns")) {
            TrackedBody tracked = state.bodies.restored(saved, "pawn");
            if (tracked != null) {
                restoreMindAndHelm(tracked, saved);
                state.squads.restoreSquad(tracked, saved);
            }
        }
    }

    public void saveAgent(Entity entity, StateWriter out) {
        state.ranks.settle();
        TrackedBody tracked = state.bodies.staying(entity);
        if (tracked != null) {
            tracked.saveMotion(out.group("motion"));
            saveMindAndHelm(tracked, out);
            state.attackSlots.save(tracked, out);
        }
    }

    public void restoreAgent(Entity entity, StateReader in) {
        // Those that were restored earlier go ahead of this one.
        state.ranks.settle();
        TrackedBody tracked = state.bodies.restored(entity);
        if (tracked != null && in.has("motion")) {
            tracked.restoreMotion(in.group("motion"));
            restoreMindAndHelm(tracked, in);
            state.attackSlots.restore(in, state.bodies);
            state.attackSlots.releaseIfTaken(tracked);
        } else if (in.has("motion")) {
            in.reportLoss("it does not know " + entity.name() + ", so that agent's memories and motion are left out");
        }
    }

    private void saveMindAndHelm(TrackedBody tracked, StateWriter out) {
        state.senses.saveMind(tracked, out);
        state.failedWalks.save(tracked.entity(), out, state.time());
        state.steering.saveHelm(tracked, out, state.ranks);
        state.locomotion.save(tracked, out, state.ranks);
        state.pathService.crossings.save(tracked, out, state.ranks);
    }

    private void restoreMindAndHelm(TrackedBody tracked, StateReader in) {
        state.senses.restoreMind(tracked, in);
        state.failedWalks.restore(tracked.entity(), in, state.time());
        if (tracked.isWalker()) {
            state.steering.restoreHelm(tracked, in, state.ranks);
            state.locomotion.restore(tracked, in, state.ranks);
            state.pathService.crossings.restore(tracked, in, state.ranks);
        }
    }
}
