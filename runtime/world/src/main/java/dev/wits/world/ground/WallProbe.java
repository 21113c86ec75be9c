package dev.wits.world.ground;

import dev.wits.world.geometry.Vector2;
import dev.wits.world.spatial.TrackedBody;

/** A question about the wall ahead of a body, and its answer. One is used for all, so that asking allocates nothing. */
public final class WallProbe {
    /** The room that a body likes beyond its radius, in metres. */
    static final double ROOM = 0.3;

    /** Between the places that are tried, in metres. */
    static final double STEP = 0.4;

    private static final int MOST_STEPS = 40;

    double x;
    double y;
    double z;
    double radius;
    double courseX;
    double courseY;
    int steps;
    private double velocityX;
    private double velocityY;
    private double outX;
    private double outY;
    private double distance;

    /** Looks so many seconds ahead of a body, along a course that is one metre long. */
    public void aim(TrackedBody body, Vector2 course, Vector2 velocity, double seconds) {
        x = body.x();
        y = body.y();
        z = body.z();
        radius = body.radius();
        courseX = course.x();
        courseY = course.y();
        velocityX = velocity.x();
        velocityY = velocity.y();
        steps = (int) Math.min(MOST_STEPS, velocity.length() * seconds / STEP);
    }

    /** Takes a wall that is so far along the course, and returns whether the body is closing on it. */
    boolean meets(double awayX, double awayY, double along) {
        outX = awayX;
        outY = awayY;
        distance = along;
        return closing() > 0;
    }

    /** Returns the way out from the wall, one metre long. */
    public Vector2 out() {
        return new Vector2(outX, outY);
    }

    public double distance() {
        return distance;
    }

    /** Returns how fast the body nears the wall, in metres a second. */
    public double closing() {
        return -(outX * velocityX + outY * velocityY);
    }
}
