package dev.wits.world.geometry;

import dev.wits.world.body.Spot;
import org.jspecify.annotations.Nullable;

/** The closed forms of leading and lobbing. */
public final class Ballistics {
    private Ballistics() {}

    /** A throw: its angle above the ground in degrees, and the seconds until it lands. */
    public record Arc(double pitch, double seconds) {}

    /** Returns where a target will be, if it keeps its velocity, whose parts a spot holds. */
    public static Spot after(Spot target, Spot velocity, double seconds) {
        return new Spot(
                target.x() + velocity.x() * seconds,
                target.y() + velocity.y() * seconds,
                target.z() + velocity.z() * seconds);
    }

    /** Returns where a shot first meets a target that keeps its velocity, or null if it cannot catch it. */
    public static @Nullable Spot intercept(Spot shooter, Spot target, Spot velocity, double shotSpeed) {
        Spot apart = new Spot(target.x() - shooter.x(), target.y() - shooter.y(), target.z() - shooter.z());
        double c = dot(apart, apart);
        if (c == 0) {
            return target;
        }
        // The time solves a t^2 + 2 b t + c = 0. This form of the root holds when a is 0, too.
        double a = dot(velocity, velocity) - shotSpeed * shotSpeed;
        double b = dot(apart, velocity);
        double seconds = c / (Math.sqrt(b * b - a * c) - b);
        return seconds >= 0 && Double.isFinite(seconds) ? after(target, velocity, seconds) : null;
    }

    private static double dot(Spot one, Spot other) {
        return one.x() * other.x() + one.y() * other.y() + one.z() * other.z();
    }

    /** Returns the low or the high arc to a place so far off and so much higher, or null if that is out of range. */
    public static @Nullable Arc lob(double distance, double rise, double speed, double gravity, boolean high) {
        // The square of the time solves (g^2 / 4) u^2 - (v^2 - g h) u + d^2 + h^2 = 0.
        double spare = speed * speed - gravity * rise;
        double reach = distance * distance + rise * rise;
        double root = Math.sqrt(spare * spare - gravity * gravity * reach);
        double seconds = Math.sqrt(high ? 2 * (spare + root) / (gravity * gravity) : 2 * reach / (spare + root));
        if (!Double.isFinite(seconds)) {
            return null;
        }
        return new Arc(Math.toDegrees(StrictMath.atan2(rise + gravity * seconds * seconds / 2, distance)), seconds);
    }
}
