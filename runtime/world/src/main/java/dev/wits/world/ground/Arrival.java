package dev.wits.world.ground;

import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;

/** When a body is at a place. Feet and floors never agree exactly, so a small difference of height does not count. */
public final class Arrival {
    /** How far aside a path may end from its goal: so many of the body's radii, or so many metres if that is more. */
    private static final double SNAP_RADII = 3;

    private static final double LEAST_SNAP = 0.5;

    private Arrival() {}

    /** Returns a place as a body's goal. On a level without heights, one of height 0 is on the ground wherever that is. */
    public static Spot goalAt(Ground ground, TrackedBody body, Spot place) {
        return place.withZ(!ground.hasHeights() && place.z() == 0 ? body.z() : place.z());
    }

    /** Does the same for a target. Someone's height is always their own. */
    public static Spot goalOf(Ground ground, TrackedBody body, Target target, Frame frame) {
        Spot place = frame.toKit(target);
        return place.withZ(target.entity() == null ? goalAt(ground, body, place).z() : place.z());
    }

    /** Returns how far a body is from a place, leaving out up to half its own height. */
    public static double gap(TrackedBody body, Spot place) {
        double across = place.x() - body.x();
        double along = place.y() - body.y();
        double rise = place.z() == body.z() ? 0 : Math.max(0, Math.abs(place.z() - body.z()) - body.height() / 2);
        return Math.sqrt(across * across + along * along + rise * rise);
    }

    /** Tells whether a place is no more than a body's height above or below it, as another storey would be. */
    public static boolean isLevelWith(TrackedBody body, double z) {
        return z == body.z() || Math.abs(z - body.z()) <= body.height();
    }

    /** Tells whether a path ends near enough to a goal, over the ground, to stand for it. A navmesh keeps away from walls. */
    public static boolean standsFor(TrackedBody body, Spot end, Spot goal) {
        return end.groundDistanceTo(goal) <= Math.max(LEAST_SNAP, SNAP_RADII * body.radius());
    }
}
