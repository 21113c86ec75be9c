package dev.wits.world.melee;

import dev.wits.world.body.Spot;
import dev.wits.world.spatial.TrackedBody;

/**
 * An attacker's place in the ring round a target, which moves with the target.
 *
 * @param bearing from the target, in degrees
 * @param distance from centre to centre, in metres
 * @param room the radius that it keeps to itself
 */
public record AttackSlot(TrackedBody attacker, TrackedBody target, double bearing, double distance, double room) {
    /** Six who fit exactly must not be refused for the rounding. */
    private static final double ROUNDING = 1e-6;

    public Spot place() {
        return target.spot().ahead(bearing, distance);
    }

    AttackSlot at(double newBearing) {
        return new AttackSlot(attacker, target, newBearing, distance, room);
    }

    boolean overlaps(AttackSlot other) {
        return place().distanceTo(other.place()) < room + other.room - ROUNDING;
    }

    /** Returns the angle between it and another on the same target when the two just touch. */
    double angleBeside(AttackSlot other) {
        double apart = room + other.room;
        double cosine = (distance * distance + other.distance * other.distance - apart * apart)
                / (2 * distance * other.distance);
        return Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(1, cosine))));
    }

    /** Returns the shorter turn from a bearing to its own, from -180 to 180 degrees. */
    public double turnFrom(double other) {
        return StrictMath.IEEEremainder(bearing - other, 360);
    }
}
