package dev.wits.world.steer;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.ground.Contact;
import dev.wits.world.save.SavedFields;

/** Turns along a wall that lies ahead. */
public final class WallAvoidance extends Urge {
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
    void steer(Helm helm) {
        double margin = Math.min(1, helm.pawn().radius() + ROOM);
        int steps = (int) Math.min(MOST_STEPS, helm.velocity().length() * lookAhead / STEP);
        Arrow course = helm.course();
        for (int step = 0; step <= steps && helm.ground().hasEdges(); step++) {
            Spot probe = course.times(step * STEP).from(helm.pawn().spot());
            if (Contact.isInTheOpen(helm.ground(), probe.x(), probe.y(), probe.x(), probe.y())) {
                continue;
            }
            Arrow push = Arrow.between(probe, Contact.pushedOut(helm.ground(), probe, margin));
            Arrow out = helm.ground().isWall(probe) ? course.times(-1) : push.sized(1);
            double closing = -out.dot(helm.velocity());
            if (closing > 0) {
                Arrow along = out.across().times(out.across().dot(course) < 0 ? -1 : 1);
                double urgency = Math.min(1, closing / (1 + step * STEP));
                ask(out.plus(along.times(-out.dot(course))).sized(urgency * helm.acceleration()));
                return;
            }
        }
    }

    @Override
    void ownFields(SavedFields saved, Crowd crowd) {
        lookAhead = saved.number("lookAhead", lookAhead);
    }
}
