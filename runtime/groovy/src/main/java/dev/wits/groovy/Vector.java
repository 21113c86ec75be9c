package dev.wits.groovy;

import static dev.wits.runtime.expression.Arithmetic.finite;

import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.runtime.engine.LiveEntity;
import org.jspecify.annotations.Nullable;

/** A script's vector, which never changes. Its methods have the names that Groovy's operators look for. */
public final class Vector extends ScriptPosition {
    private final Point point;
    private final Space space;

    Vector(double x, double y, double z, Space space) {
        this(new Point(finite(x), finite(y), finite(z)), space);
    }

    Vector(Point point, Space space) {
        this.space = space;
        this.point = point;
    }

    public double getX() {
        return point.x();
    }

    public double getY() {
        return point.y();
    }

    public double getZ() {
        return point.z();
    }

    public double getLength() {
        return finite(Math.sqrt(getX() * getX() + getY() * getY() + getZ() * getZ()));
    }

    public Vector plus(Vector other) {
        return new Vector(getX() + other.getX(), getY() + other.getY(), getZ() + other.getZ(), space);
    }

    public Vector minus(Vector other) {
        return plus(other.negative());
    }

    public Vector negative() {
        return multiply(-1);
    }

    public Vector multiply(double factor) {
        return new Vector(getX() * factor, getY() * factor, getZ() * factor, space);
    }

    public Vector div(double divisor) {
        return new Vector(getX() / divisor, getY() / divisor, getZ() / divisor, space);
    }

    @Override
    Point point() {
        return point;
    }

    @Override
    @Nullable
    LiveEntity followed() {
        return null;
    }

    @Override
    Space space() {
        return space;
    }
}
