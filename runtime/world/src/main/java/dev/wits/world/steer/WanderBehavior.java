package dev.wits.world.steer;

import dev.wits.world.geometry.Vector2;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.BodyIndex;

/** Goes on, at an angle to its course that changes by chance. */
public final class WanderBehavior extends SteeringBehavior {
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
    void steer(SteeringAgent steered) {
        Vector2 course = steered.course();
        ask(steered.reach(
                course.plus(course.across().times(Math.toRadians(angle))).sized(speed())));
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        angle = saved.number("angle", angle);
    }
}
