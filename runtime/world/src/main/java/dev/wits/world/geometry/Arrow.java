package dev.wits.world.geometry;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;

/** A velocity or an acceleration on the ground. */
public record Arrow(double x, double y) {
    public static final Arrow NONE = new Arrow(0, 0);

    public static Arrow between(Spot from, Spot to) {
        return new Arrow(to.x() - from.x(), to.y() - from.y());
    }

    public static Arrow along(double heading, double length) {
        return between(new Spot(0, 0), new Spot(0, 0).ahead(heading, length));
    }

    public static Arrow velocityOf(Pawn pawn) {
        return new Arrow(pawn.velocityX(), pawn.velocityY());
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double heading() {
        return Math.toDegrees(StrictMath.atan2(y, x));
    }

    public double dot(Arrow other) {
        return x * other.x + y * other.y;
    }

    public Arrow plus(Arrow other) {
        return new Arrow(x + other.x, y + other.y);
    }

    public Arrow minus(Arrow other) {
        return new Arrow(x - other.x, y - other.y);
    }

    public Arrow times(double factor) {
        return new Arrow(x * factor, y * factor);
    }

    /** Returns it turned a right angle, from +x towards +y. */
    public Arrow across() {
        return new Arrow(-y, x);
    }

    /** Returns it with another length, unless it has none. */
    public Arrow sized(double length) {
        double own = length();
        return times(own == 0 ? 0 : length / own);
    }

    public Arrow limited(double most) {
        double own = length();
        return times(own > most ? most / own : 1);
    }

    /** Returns where it leads from a place. */
    public Spot from(Spot start) {
        return new Spot(start.x() + x, start.y() + y);
    }
}
