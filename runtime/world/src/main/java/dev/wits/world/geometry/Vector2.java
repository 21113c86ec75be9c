package dev.wits.world.geometry;

import dev.wits.world.body.Spot;
import dev.wits.world.spatial.TrackedBody;

/** A velocity or an acceleration on the ground. */
public record Vector2(double x, double y) {
    public static final Vector2 NONE = new Vector2(0, 0);

    public static Vector2 between(Spot from, Spot to) {
        return new Vector2(to.x() - from.x(), to.y() - from.y());
    }

    public static Vector2 along(double heading, double length) {
        return between(new Spot(0, 0), new Spot(0, 0).ahead(heading, length));
    }

    public static Vector2 velocityOf(TrackedBody tracked) {
        return new Vector2(tracked.velocityX(), tracked.velocityY());
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double heading() {
        return Math.toDegrees(StrictMath.atan2(y, x));
    }

    public double dot(Vector2 other) {
        return x * other.x + y * other.y;
    }

    public Vector2 plus(Vector2 other) {
        return new Vector2(x + other.x, y + other.y);
    }

    public Vector2 minus(Vector2 other) {
        return new Vector2(x - other.x, y - other.y);
    }

    public Vector2 times(double factor) {
        return new Vector2(x * factor, y * factor);
    }

    /** Returns it turned a right angle, from +x towards +y. */
    public Vector2 across() {
        return new Vector2(-y, x);
    }

    /** Returns it with another length, unless it has none. */
    public Vector2 sized(double length) {
        double own = length();
        return times(own == 0 ? 0 : length / own);
    }

    public Vector2 limited(double most) {
        double own = length();
        return times(own > most ? most / own : 1);
    }

    /** Returns where it leads from a place. */
    public Spot from(Spot start) {
        return new Spot(start.x() + x, start.y() + y, start.z());
    }
}
