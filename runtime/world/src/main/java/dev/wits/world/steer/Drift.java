package dev.wits.world.steer;

import dev.wits.world.crowd.Crowd;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.save.SavedFields;

/** Goes on, at an angle to its course that changes by chance. */
public final class Drift extends Urge {
    /** In degrees. */
    private static final double WIDEST = 35;

    private double angle;

    public void nudge(double degrees) {
        angle = Math.max(-WIDEST, Math.min(WIDEST, angle + degrees));
    }

    @Override
    void reset() {
        angle = 0;
    }

    @Override
    void steer(Helm helm) {
        Arrow course = helm.course();
        ask(helm.reach(course.plus(course.across().times(Math.toRadians(angle))).sized(speed())));
    }

    @Override
    void ownFields(SavedFields saved, Crowd crowd) {
        angle = saved.number("angle", angle);
    }
}
