package dev.wits.world.sense;

import dev.wits.world.body.Spot;
import dev.wits.world.spatial.TrackedBody;

/**
 * A field of view, round a level axis. It goes from feet to feet, as it would from eyes to eyes. Its edges count as inside.
 *
 * @param leastCosine that of half its width
 */
record SightCone(double x, double y, double z, double range, double aheadX, double aheadY, double leastCosine) {
    private static final double ROUNDING = 1e-9;

    /** Takes the whole width in degrees. */
    static SightCone of(TrackedBody viewer, double range, double angle) {
        double facing = Math.toRadians(viewer.body().facing());
        return new SightCone(
                viewer.x(),
                viewer.y(),
                viewer.z(),
                range,
                StrictMath.cos(facing),
                StrictMath.sin(facing),
                StrictMath.cos(Math.toRadians(Math.min(360, angle) / 2)));
    }

    static SightCone of(TrackedBody viewer) {
        return of(viewer, viewer.sightRange(), viewer.walker().sightAngle());
    }

    /** Tells whether a place is in it, whatever is between. */
    boolean covers(double atX, double atY, double atZ) {
        double distance = new Spot(x, y, z).distanceTo(new Spot(atX, atY, atZ));
        double ahead = (atX - x) * aheadX + (atY - y) * aheadY;
        return distance <= range && ahead >= leastCosine * distance - ROUNDING;
    }
}
