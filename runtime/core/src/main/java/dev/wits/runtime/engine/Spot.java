package dev.wits.runtime.engine;

import dev.wits.runtime.Target;
import dev.wits.schema.value.Point;
import org.jspecify.annotations.Nullable;

/** A reusable vector or target, so that evaluating one allocates nothing. */
public final class Spot implements Target {
    private double x;
    private double y;
    private double z;
    private @Nullable LiveEntity entity;

    public Spot at(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        entity = null;
        return this;
    }

    /** Returns itself standing for an entity, or null if there is none or it is gone. */
    public @Nullable Spot on(@Nullable LiveEntity followed) {
        entity = followed;
        return followed != null && followed.exists() ? this : null;
    }

    Spot like(Spot other) {
        at(other.x, other.y, other.z).entity = other.entity;
        return this;
    }

    @Override
    public double x() {
        return entity == null ? x : entity.body().x();
    }

    @Override
    public double y() {
        return entity == null ? y : entity.body().y();
    }

    @Override
    public double z() {
        return entity == null ? z : entity.body().z();
    }

    @Override
    public double facing() {
        return entity == null ? 0 : entity.body().facing();
    }

    @Override
    public @Nullable LiveEntity entity() {
        return entity;
    }

    @Override
    public String toString() {
        return entity != null ? entity.name() : "(" + new Point(x, y, z) + ")";
    }
}
