package dev.wits.world.steer;

import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.grid.WallCollision;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.BodyIndex;

/** Turns along a wall that lies ahead. */
public final class WallAvoidance extends SteeringBehavior {
    /** The room that it likes beyond its radius, in metres. */
    private static final double ROOM = 0.3;

    /** Between the places that it tries, in metres. */
    private static final double STEP = 0.4;

    private static final int MOST_STEPS = 40;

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
        double margin = Math.min(1, steered.tracked().radius() + ROOM);
        int steps = (int) Math.min(MOST_STEPS, steered.velocity().length() * lookAhead / STEP);
        Vector2 course = steered.course();
        for (int step = 0; step <= steps && steered.grid().hasEdges(); step++) {
            Spot probe = course.times(step * STEP).from(steered.tracked().spot());
            if (WallCollision.isInTheOpen(steered.grid(), probe.x(), probe.y(), probe.x(), probe.y())) {
                continue;
            }
            Vector2 push = Vector2.between(probe, WallCollision.pushedOut(steered.grid(), probe, margin));
            Vector2 out = steered.grid().isWall(probe) ? course.times(-1) : push.sized(1);
            double closing = -out.dot(steered.velocity());
            if (closing > 0) {
                Vector2 along = out.across().times(out.across().dot(course) < 0 ? -1 : 1);
                double urgency = Math.min(1, closing / (1 + step * STEP));
                ask(out.plus(along.times(-out.dot(course))).sized(urgency * steered.acceleration()));
                return;
            }
        }
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        lookAhead = saved.number("lookAhead", lookAhead);
    }
}
