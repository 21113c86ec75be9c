package dev.wits.world.body;

/** A place on the ground, in metres. Headings are degrees from +x towards +y. */
public record Spot(double x, double y) {
    /** Returns the distance in metres. */
    public double distanceTo(Spot other) {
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
        return new Spot(x + (other.x - x) / whole * distance, y + (other.y - y) / whole * distance);
    }

    /** Returns the place so many metres along a heading. */
    public Spot ahead(double heading, double distance) {
        double radians = StrictMath.toRadians(heading);
        return new Spot(x + StrictMath.cos(radians) * distance, y + StrictMath.sin(radians) * distance);
    }
}
