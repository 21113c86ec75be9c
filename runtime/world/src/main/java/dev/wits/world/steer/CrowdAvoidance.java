package dev.wits.world.steer;

import dev.wits.world.crowd.Pawn;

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
    Arrow steer(Helm helm) {
        Pawn self = helm.pawn();
        double x = 0;
        double y = 0;
        for (Pawn other : helm.neighbours(radius)) {
            if (!other.equals(self)) {
                Arrow push = pushFrom(other, helm);
                x += push.x();
                y += push.y();
            }
        }
        return new Arrow(x, y).times(helm.acceleration());
    }

    /** Returns a share of the acceleration. */
    private static Arrow pushFrom(Pawn other, Helm helm) {
        Pawn self = helm.pawn();
        double wanted = self.body().radius() + other.body().radius() + ROOM;
        Arrow apart = Arrow.between(other.spot(), self.spot());
        if (apart.length() == 0) {
            return Arrow.along(self.serial() > other.serial() ? self.serial() : 180 + other.serial(), 1);
        } else if (apart.length() < wanted) {
            return apart.sized(Math.min(1, (wanted - apart.length()) / ROOM));
        }
        Arrow closing = helm.motion().minus(Arrow.velocityOf(other));
        double soonest = -apart.dot(closing) / closing.dot(closing);
        if (!(soonest > 0 && soonest < HORIZON)) {
            return Arrow.NONE;
        }
        Arrow miss = apart.plus(closing.times(soonest));
        // Two who meet head on both keep to the same hand.
        Arrow aside = miss.length() < ROOM / 10 ? closing.across() : miss;
        return aside.sized(Math.max(0, 1 - miss.length() / wanted) * (1 - soonest / HORIZON));
    }
}
