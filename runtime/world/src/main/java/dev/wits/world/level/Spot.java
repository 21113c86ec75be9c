package dev.wits.world.level;

/** A place on the ground, in metres. Headings are degrees from +x towards +y. */
public record Spot(double x, double y) {
    public double distanceTo(Spot other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return StrictMath.sqrt(dx * dx + dy * dy);
    }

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

    public Spot ahead(double heading, double distance) {
        double radians = StrictMath.toRadians(heading);
        return new Spot(x + StrictMath.cos(radians) * distance, y + StrictMath.sin(radians) * distance);
    }
}
