package dev.wits.runtime.engine.state;

import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.runtime.Body;
import dev.wits.runtime.Target;
import dev.wits.runtime.engine.LiveEntity;
import org.jspecify.annotations.Nullable;

/** A reusable vector or target, so that evaluating one allocates nothing. */
public final class MutableTarget implements Target {
    private static final Body NOBODY = new Body() {};

    /** Whether it is a candidate that cannot matter, so that no witness need hear of it. */
    public boolean unheard;

    private double x;
    private double y;
    private double z;
    private double facing;
    private @Nullable LiveEntity entity;

    public MutableTarget at(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        facing = 0;
        entity = null;
        unheard = false;
        return this;
    }

    /** Returns itself standing for an entity, or null if there is none or it is gone. */
    public @Nullable MutableTarget on(@Nullable LiveEntity followed) {
        entity = followed;
        unheard = false;
        return followed != null && followed.exists() ? this : null;
    }

    public MutableTarget like(MutableTarget other) {
        at(other.x, other.y, other.z).facing(other.facing).entity = other.entity;
        return this;
    }

    /** Returns itself standing for a target of the game's, or null if there is none or it is gone. */
    public @Nullable MutableTarget copy(@Nullable Target target) {
        if (target == null) {
            return null;
        }
        return target.entity() != null
                ? on((LiveEntity) target.entity())
                : at(target.x(), target.y(), target.z()).facing(target.facing());
    }

    public boolean isSameAs(@Nullable MutableTarget other) {
        return other != null
                && entity == other.entity
                && (entity != null || (x == other.x && y == other.y && z == other.z));
    }

    /** Returns its entity's body or, for a place, one with no side, tag or role. */
    public Body body() {
        return entity == null ? NOBODY : unheard ? entity.body() : entity.seen();
    }

    @Override
    public double x() {
        return entity == null ? x : body().x();
    }

    @Override
    public double y() {
        return entity == null ? y : body().y();
    }

    @Override
    public double z() {
        return entity == null ? z : body().z();
    }

    @Override
    public double facing() {
        return entity == null ? facing : body().facing();
    }

    /** Turns a place. */
    public MutableTarget facing(double heading) {
        facing = heading;
        return this;
    }

    @Override
    public @Nullable LiveEntity entity() {
        return entity;
    }

    @Override
    public String toString() {
        return show(Space.USUAL);
    }

    /** Returns its second coordinate on the ground. It reads only that of a body, as a recording then needs only that. */
    public double ground(Space space) {
        return space.yIsUp() ? z() : y();
    }

    public double height(Space space) {
        return space.yIsUp() ? y() : z();
    }

    /** Returns an entity's name, or a place as it would be written in a project. */
    public String show(Space space) {
        return entity != null ? entity.name() : "(" + space.text(new Point(x, y, z)) + ")";
    }
}
