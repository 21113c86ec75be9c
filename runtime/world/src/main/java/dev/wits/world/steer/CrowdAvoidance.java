package dev.wits.world.steer;

import dev.wits.world.geometry.Vector2;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;

/** Steps out of the way of whoever it would soon run into, and away from whoever it overlaps. */
public final class CrowdAvoidance extends SteeringBehavior {
    /** The room that it likes between bases, in metres. */
    private static final double ROOM = 0.2;

    /** How far ahead it cares, in seconds. */
    private static final double HORIZON = 1.5;

    private double radius;

    public void mind(double metres) {
        radius = metres;
    }

    @Override
    public boolean avoids() {
        return true;
    }

    @Override
    void steer(SteeringAgent steered) {
        for (TrackedBody other : steered.neighbours(radius)) {
            if (!other.equals(steered.tracked()) && steered.isLevelWith(other)) {
                avoid(other, steered);
            }
        }
        ask(force().times(steered.acceleration()));
    }

    private void avoid(TrackedBody other, SteeringAgent steered) {
        TrackedBody self = steered.tracked();
        double wanted = self.radius() + other.radius() + ROOM;
        Vector2 apart = Vector2.between(other.spot(), self.spot());
        // This is how it is really moving, which another action may have a hand in.
        Vector2 closing = Vector2.velocityOf(self).minus(Vector2.velocityOf(other));
        double soonest = -apart.dot(closing) / closing.dot(closing);
        if (apart.length() == 0) {
            push(Vector2.along(self.serial() > other.serial() ? self.serial() : 180 + other.serial(), 1));
        } else if (apart.length() < wanted) {
            push(apart.sized(Math.min(1, (wanted - apart.length()) / ROOM)));
        } else if (soonest > 0 && soonest < HORIZON) {
            Vector2 miss = apart.plus(closing.times(soonest));
            double urgency = Math.max(0, 1 - miss.length() / wanted) * (1 - soonest / HORIZON);
            if (miss.length() < ROOM / 10) {
                // Two who meet head on both keep to the same hand.
                push(closing.across().sized(urgency));
            } else {
                push(miss.sized(urgency));
            }
        }
    }

    /** Adds a share of the acceleration. */
    private void push(Vector2 share) {
        ask(force().plus(share));
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        radius = saved.number("radius", radius);
    }
}
