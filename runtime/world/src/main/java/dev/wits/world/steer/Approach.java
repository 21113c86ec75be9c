package dev.wits.world.steer;

import dev.wits.world.body.Spot;

/** Makes for a place. */
public final class Approach extends Urge {
    /** It plans to brake with this share of its acceleration, which leaves some for steering. */
    private static final double BRAKING = 0.3;

    /** In seconds: over the last stretch, its speed is what would cover the rest in this time. */
    private static final double GLIDE = 0.5;

    private double x;
    private double y;
    private double fastest;
    private boolean stops;

    /** Sets the place, a speed to keep under, and whether to come to rest there. */
    public void aim(Spot place, double speedLimit, boolean stopThere) {
        x = place.x();
        y = place.y();
        fastest = speedLimit;
        stops = stopThere;
    }

    @Override
    void steer(Helm helm) {
        Arrow way = Arrow.between(helm.pawn().spot(), new Spot(x, y));
        double speed = Math.min(speed(), fastest);
        if (stops) {
            double braked = Math.sqrt(2 * BRAKING * helm.acceleration() * way.length());
            speed = Math.min(speed, Math.min(braked, way.length() / GLIDE));
        }
        ask(helm.reach(way.sized(speed)));
    }
}
