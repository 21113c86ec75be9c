package dev.wits.world.steer;

import dev.wits.world.body.Spot;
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
    Arrow steer(Helm helm) {
        Arrow away =
                threat == null ? Arrow.NONE : Arrow.between(threat, helm.pawn().spot());
        if (threat == null || away.length() > safeDistance) {
            // It comes to rest, unless another urge has somewhere to go.
            return helm.urges().stream().allMatch(urge -> urge.equals(this) || urge.avoids())
                    ? helm.reach(Arrow.NONE)
                    : Arrow.NONE;
        }
        return helm.reach((away.length() == 0 ? helm.course() : away).sized(speed()));
    }
}
