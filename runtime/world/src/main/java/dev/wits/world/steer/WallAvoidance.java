package dev.wits.world.steer;

import dev.wits.world.geometry.Vector2;
import dev.wits.world.ground.WallProbe;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.BodyIndex;

/** Turns along a wall that lies ahead. */
public final class WallAvoidance extends SteeringBehavior {

    private double lookAhead;

    /** Sets how far ahead it looks, in seconds. */
    public void lookAhead(double seconds) {
        lookAhead = seconds;
    }

    @Override
    public boolean avoids() {
        return true;
    }

    @Override
    void steer(SteeringAgent steered) {
        Vector2 course = steered.course();
        WallProbe probe = steered.steering.probe;
        probe.aim(steered.tracked(), course, steered.velocity(), lookAhead);
        if (steered.floor().findWall(probe)) {
            Vector2 out = probe.out();
            Vector2 along = out.across().times(out.across().dot(course) < 0 ? -1 : 1);
            double urgency = Math.min(1, probe.closing() / (1 + probe.distance()));
            ask(out.plus(along.times(-out.dot(course))).sized(urgency * steered.acceleration()));
        }
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        lookAhead = saved.number("lookAhead", lookAhead);
    }
}
