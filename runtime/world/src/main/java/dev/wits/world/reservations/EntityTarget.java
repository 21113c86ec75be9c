package dev.wits.world.reservations;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import org.jspecify.annotations.Nullable;

/** A reused view of an entity, so that a function can give one without allocating. */
final class EntityTarget implements Target {
    private @Nullable Entity entity;

    EntityTarget on(Entity shown) {
        entity = shown;
        return this;
    }

    @Override
    public Entity entity() {
        return requireNonNull(entity);
    }

    @Override
    public double x() {
        return entity().body().x();
    }

    @Override
    public double y() {
        return entity().body().y();
    }

    @Override
    public double z() {
        return entity().body().z();
    }

    @Override
    public double facing() {
        return entity().body().facing();
    }
}
