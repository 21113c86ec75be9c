package dev.wits.world.steer;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.Spots;
import org.jspecify.annotations.Nullable;

/** Runs from a place while that is near. */
public final class Retreat extends Urge {
    private @Nullable Spot threat;
    private double safeDistance;

    public void fear(@Nullable Spot place, double within) {
        threat = place;
        safeDistance = within;
    }

    @Override
    void steer(Helm helm) {
        if (threat != null && threat.distanceTo(helm.pawn().spot()) <= safeDistance) {
            Arrow away = Arrow.between(threat, helm.pawn().spot());
            ask(helm.reach((away.length() == 0 ? helm.course() : away).sized(speed())));
        } else if (helm.urges().stream().allMatch(urge -> urge.equals(this) || urge.avoids())) {
            // It comes to rest, since no other urge has anywhere to go.
            ask(helm.reach(Arrow.NONE));
        }
    }

    @Override
    void ownFields(SavedFields saved, Crowd crowd) {
        safeDistance = saved.number("safeDistance", safeDistance);
        threat = saved.optional(
                threat, (place, out) -> Spots.put(out, "threat", place), in -> Spots.oneOrNull(in, "threat"));
    }
}
