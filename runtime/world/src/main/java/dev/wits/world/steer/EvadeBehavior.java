package dev.wits.world.steer;

import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.BodyIndex;
import org.jspecify.annotations.Nullable;

/** Runs from a place while that is near. */
public final class EvadeBehavior extends SteeringBehavior {
    private @Nullable Spot threat;
    private double safeDistance;

    public void fear(@Nullable Spot place, double within) {
        threat = place;
        safeDistance = within;
    }

    @Override
    void steer(SteeringAgent steered) {
        if (threat != null && threat.distanceTo(steered.tracked().spot()) <= safeDistance) {
            Vector2 away = Vector2.between(threat, steered.tracked().spot());
            ask(steered.reach((away.length() == 0 ? steered.course() : away).sized(speed())));
        } else if (steered.urges().stream().allMatch(behavior -> behavior.equals(this) || behavior.avoids())) {
            // It comes to rest, since no other steering behaviour has anywhere to go.
            ask(steered.reach(Vector2.NONE));
        }
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        safeDistance = saved.number("safeDistance", safeDistance);
        threat = saved.optional(
                threat, (place, out) -> SavedSpots.put(out, "threat", place), in -> SavedSpots.oneOrNull(in, "threat"));
    }
}
