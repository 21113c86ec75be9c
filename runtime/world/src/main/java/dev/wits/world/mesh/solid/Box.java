package dev.wits.world.mesh.solid;

/** An obstacle's shape, with its sines worked out. */
public final class Box {
    public final double west;
    public final double east;
    public final double south;
    public final double north;
    public final double bottom;
    public final double top;

    private final double middleX;
    private final double middleY;
    private final double halfLength;
    private final double halfWidth;
    private final double cos;
    private final double sin;

    public Box(Obstacle obstacle) {
        middleX = obstacle.base().x();
        middleY = obstacle.base().y();
        halfLength = obstacle.length() / 2;
        halfWidth = obstacle.width() / 2;
        cos = StrictMath.cos(StrictMath.toRadians(obstacle.heading()));
        sin = StrictMath.sin(StrictMath.toRadians(obstacle.heading()));
        double reachX = halfLength * Math.abs(cos) + halfWidth * Math.abs(sin);
        double reachY = halfLength * Math.abs(sin) + halfWidth * Math.abs(cos);
        west = middleX - reachX;
        east = middleX + reachX;
        south = middleY - reachY;
        north = middleY + reachY;
        bottom = obstacle.base().z();
        top = bottom + obstacle.height();
    }

    /** Tells whether, seen from above, it overlaps the square with a given middle and half side. */
    public boolean overlaps(double x, double y, double half) {
        double turnedHalf = half * (Math.abs(cos) + Math.abs(sin));
        return x + half > west
                && x - half < east
                && y + half > south
                && y - half < north
                && Math.abs(along(x - middleX, y - middleY)) < halfLength + turnedHalf
                && Math.abs(across(x - middleX, y - middleY)) < halfWidth + turnedHalf;
    }

    /** Returns its distance from an upright line between two heights. */
    double distance(double x, double y, double low, double high) {
        double along = Math.max(0, Math.abs(along(x - middleX, y - middleY)) - halfLength);
        double across = Math.max(0, Math.abs(across(x - middleX, y - middleY)) - halfWidth);
        double up = Math.max(0, Math.max(bottom - high, low - top));
        return Math.sqrt(along * along + across * across + up * up);
    }

    /** Stops a ray that enters it. One that starts inside gets out, as a body must on which it was dropped. */
    void stop(Ray ray) {
        if (ray.east < west || ray.west > east || ray.north < south || ray.south > north) {
            return;
        }
        double along = along(ray.x - middleX, ray.y - middleY);
        double across = across(ray.x - middleX, ray.y - middleY);
        double perAlong = Ray.inverse(along(ray.dx, ray.dy));
        double perAcross = Ray.inverse(across(ray.dx, ray.dy));
        double up = ray.z - (bottom + top) / 2;
        double alongSlack = halfLength * Math.abs(perAlong);
        double acrossSlack = halfWidth * Math.abs(perAcross);
        double upSlack = (top - bottom) / 2 * Math.abs(ray.perZ);
        double enter = Math.max(
                Math.max(-along * perAlong - alongSlack, -across * perAcross - acrossSlack), -up * ray.perZ - upSlack);
        double leave = Math.min(
                Math.min(-along * perAlong + alongSlack, -across * perAcross + acrossSlack), -up * ray.perZ + upSlack);
        if (enter >= 0 && enter <= leave && enter < ray.reach) {
            ray.reach = enter;
        }
    }

    private double along(double dx, double dy) {
        return dx * cos + dy * sin;
    }

    private double across(double dx, double dy) {
        return dy * cos - dx * sin;
    }
}
