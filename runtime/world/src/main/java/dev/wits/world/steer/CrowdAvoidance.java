package dev.wits.world.steer;

import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.save.SavedFields;

/** Steps out of the way of whoever it would soon run into, and away from whoever it overlaps. */
public final class CrowdAvoidance extends Urge {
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
    void steer(Helm helm) {
        for (Pawn other : helm.neighbours(radius)) {
            if (!other.equals(helm.pawn())) {
                avoid(other, helm);
            }
        }
        ask(force().times(helm.acceleration()));
    }

    private void avoid(Pawn other, Helm helm) {
        Pawn self = helm.pawn();
        double wanted = self.radius() + other.radius() + ROOM;
        Arrow apart = Arrow.between(other.spot(), self.spot());
        // This is how it is really moving, which another action may have a hand in.
        Arrow closing = Arrow.velocityOf(self).minus(Arrow.velocityOf(other));
        double soonest = -apart.dot(closing) / closing.dot(closing);
        if (apart.length() == 0) {
            push(Arrow.along(self.serial() > other.serial() ? self.serial() : 180 + other.serial(), 1));
        } else if (apart.length() < wanted) {
            push(apart.sized(Math.min(1, (wanted - apart.length()) / ROOM)));
        } else if (soonest > 0 && soonest < HORIZON) {
            Arrow miss = apart.plus(closing.times(soonest));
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
    private void push(Arrow share) {
        ask(force().plus(share));
    }

    @Override
    void ownFields(SavedFields saved, Crowd crowd) {
        radius = saved.number("radius", radius);
    }
}
