package dev.wits.runtime;

/** The axis that points up, which a project says as {@code <Project Up="Y"/>}. The other two are the ground. */
public enum Up {
    /** The ground is x and z, and headings run from +x towards +z. */
    Y,
    /** The ground is x and y, and headings run from +x towards +y. This holds unless a project says otherwise. */
    Z;

    /** Returns whichever of a place's y and z lies along the ground. */
    public double ground(double y, double z) {
        return this == Y ? z : y;
    }

    /** Returns whichever of a place's y and z is its height. */
    public double height(double y, double z) {
        return this == Y ? y : z;
    }

    /** Returns the heading from one place to another, in degrees from -180 to 180. */
    public double heading(Vector from, Vector to) {
        return StrictMath.toDegrees(StrictMath.atan2(ground(to.y() - from.y(), to.z() - from.z()), to.x() - from.x()));
    }

    /** Returns the distance between two places, leaving out their heights. */
    public double groundDistance(Vector from, Vector to) {
        return StrictMath.hypot(to.x() - from.x(), ground(to.y() - from.y(), to.z() - from.z()));
    }

    /** Returns the place so far from another along a heading in degrees, at the same height. */
    public Vector ahead(Vector from, double heading, double distance) {
        double radians = StrictMath.toRadians(heading);
        double x = from.x() + StrictMath.cos(radians) * distance;
        double aside = StrictMath.sin(radians) * distance;
        return this == Y ? Vector.of(x, from.y(), from.z() + aside) : Vector.of(x, from.y() + aside, from.z());
    }
}
