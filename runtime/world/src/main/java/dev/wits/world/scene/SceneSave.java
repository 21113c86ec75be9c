package dev.wits.world.scene;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.GroundSave;

/**
 * Saves a scene's parts. Whatever an action holds, such as a walk, a sensor or a reservation, is saved by that action and
 * comes back only if it resumes, so nothing is left behind with no action to end it.
 */
public record SceneSave(Scene scene) {

    public void save(StateWriter out) {
        scene.ranks.settle();
        scene.crowd.save(out.group("crowd"));
        GroundSave ground = scene.navigator.groundSave;
        scene.save(out.group("scene"));
        scene.ground.markers().save(out);
        ground.save(out.put("level", ground.levelHash()).group("ground"));
        scene.navigator.save(out.group("navigator"));
        scene.influence.save(out.group("influence"));
        scene.navigator.budget.save(out.group("pathBudget"));
        scene.senses.save(out.group("senses"));
        scene.animations.save(out.group("animations"));
        scene.rings.claims().forEach(claim -> scene.rings.save(claim.attacker(), out));
        for (Pawn pawn : scene.crowd.staying()) {
            StateWriter saved = out.add("pawns");
            pawn.saveAs("pawn", saved);
            saveMindAndHelm(pawn, saved);
            scene.squads.saveSquad(pawn, saved);
        }
    }

    /** Restores into a new scene. */
    public void restore(StateReader in) {
        scene.crowd.restore(in.group("crowd"));
        scene.restore(in.group("scene"));
        scene.ground.markers().restore(in);
        GroundSave ground = scene.navigator.groundSave;
        if (in.longInteger("level") == ground.levelHash()) {
            ground.restore(in.group("ground"));
            scene.navigator.restore(in.group("navigator"));
            scene.influence.restore(in.group("influence"));
        } else {
            ground.restoreDoors(in.group("ground"));
            in.reportLoss(
                    "the save was made on another level, so its obstacles, costs, links, tiles and influence are left out");
        }
        scene.navigator.budget.restore(in.group("pathBudget"));
        scene.senses.restore(in.group("senses"));
        scene.animations.restore(in.group("animations"));
        scene.rings.restore(in, scene.crowd);
        for (StateReader saved : in.list("pawns")) {
            Pawn pawn = scene.crowd.restored(saved, "pawn");
            if (pawn != null) {
                restoreMindAndHelm(pawn, saved);
                scene.squads.restoreSquad(pawn, saved);
            }
        }
    }

    public void saveAgent(Entity entity, StateWriter out) {
        scene.ranks.settle();
        Pawn pawn = scene.crowd.staying(entity);
        if (pawn != null) {
            pawn.saveMotion(out.group("motion"));
            saveMindAndHelm(pawn, out);
            scene.rings.save(pawn, out);
        }
    }

    public void restoreAgent(Entity entity, StateReader in) {
        // Those that were restored earlier go ahead of this one.
        scene.ranks.settle();
        Pawn pawn = scene.crowd.restored(entity);
        if (pawn != null && in.has("motion")) {
            pawn.restoreMotion(in.group("motion"));
            restoreMindAndHelm(pawn, in);
            scene.rings.restore(in, scene.crowd);
            scene.rings.releaseIfTaken(pawn);
        } else if (in.has("motion")) {
            in.reportLoss("it does not know " + entity.name() + ", so that agent's memories and motion are left out");
        }
    }

    private void saveMindAndHelm(Pawn pawn, StateWriter out) {
        scene.senses.saveMind(pawn, out);
        scene.steering.saveHelm(pawn, out, scene.ranks);
    }

    private void restoreMindAndHelm(Pawn pawn, StateReader in) {
        scene.senses.restoreMind(pawn, in);
        if (pawn.isWalker()) {
            scene.steering.restoreHelm(pawn, in, scene.ranks);
        }
    }
}
