package dev.wits.world.sense;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Rays;

/** A field of view. Its edges count as inside. */
public final class Cone {
    private static final double ROUNDING = 1e-9;

    private final Spot eye;
    private final double range;
    private final double aheadX;
    private final double aheadY;
    private final double leastCosine;

    /** Takes the whole width in degrees. */
    public Cone(Pawn viewer, double range, double angle) {
        double facing = Math.toRadians(viewer.body().facing());
        this.eye = viewer.spot();
        this.range = range;
        this.aheadX = StrictMath.cos(facing);
        this.aheadY = StrictMath.sin(facing);
        this.leastCosine = StrictMath.cos(Math.toRadians(Math.min(360, angle) / 2));
    }

    public static Cone of(Pawn viewer) {
        return new Cone(viewer, viewer.body().sightRange(), viewer.body().sightAngle());
    }

    /** Tells whether a place is in it, with no wall between. */
    public boolean sees(Ground ground, Spot place) {
        double distance = eye.distanceTo(place);
        double ahead = (place.x() - eye.x()) * aheadX + (place.y() - eye.y()) * aheadY;
        return distance <= range && ahead >= leastCosine * distance - ROUNDING && Rays.sees(ground, eye, place);
    }
}
