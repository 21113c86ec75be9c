package dev.wits.world.steer;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.geometry.Arrow;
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
    void saveOwn(StateWriter out) {
        out.put("safeDistance", safeDistance);
        Spots.put(out, "threat", threat);
    }

    @Override
    void restoreOwn(StateReader in, Crowd crowd) {
        safeDistance = in.number("safeDistance");
        threat = Spots.oneOrNull(in, "threat");
    }
}
