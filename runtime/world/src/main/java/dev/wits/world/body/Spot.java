package dev.wits.world.body;

import dev.wits.runtime.Vector;

/**
 * A place. Those that a game gives and is given are along its own axes, and in its own unit. The methods that speak of
 * the ground or of headings take z to be up: headings are degrees from +x towards +y. With Y up, use those of
 * {@link dev.wits.runtime.Up}.
 */
public record Spot(double x, double y, double z) implements Vector {
    /** Makes one whose z is 0. */
    public Spot(double x, double y) {
        this(x, y, 0);
    }

    /** Returns the distance in three dimensions. */
    public double distanceTo(Spot other) {
        double dx = other.x - x;
        double dy = other.y - y;
        double dz = other.z - z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** Returns the distance along x and y alone. */
    public double groundDistanceTo(Spot other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Returns a heading from -180 to 180. */
    public double headingTo(Spot other) {
        return StrictMath.toDegrees(StrictMath.atan2(other.y - y, other.x - x));
    }

    /** Returns the place so far along the line to another, which it never passes. */
    public Spot towards(Spot other, double distance) {
        double whole = distanceTo(other);
        if (distance >= whole) {
            return other;
        }
        return new Spot(
                x + (other.x - x) / whole * distance,
                y + (other.y - y) / whole * distance,
                z + (other.z - z) / whole * distance);
    }

    /** Returns the place so far along a heading, with the same z. */
    public Spot ahead(double heading, double distance) {
        double radians = StrictMath.toRadians(heading);
        return new Spot(x + StrictMath.cos(radians) * distance, y + StrictMath.sin(radians) * distance, z);
    }

    /** Returns the place with the same x and y, and another z. */
    public Spot withZ(double newZ) {
        return new Spot(x, y, newZ);
    }
}
