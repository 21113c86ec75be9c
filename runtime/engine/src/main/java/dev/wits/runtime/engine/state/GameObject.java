package dev.wits.runtime.engine.state;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveSimulation;
import org.jspecify.annotations.Nullable;

/**
 * One of the game's own objects, as a list holds it. Bare, it could be taken for a value of Wits' own, since it may be
 * a {@code List} or a {@code Number}. A variable holds it bare, so that setting one allocates nothing.
 */
public record GameObject(ValueType type, Object object) {
    public static @Nullable GameObject of(ValueType type, @Nullable Object object) {
        return object == null ? null : new GameObject(type, object);
    }

    /** Returns the game's object in an item, which may be null. */
    public static @Nullable Object in(@Nullable Object item) {
        return item == null ? null : ((GameObject) item).object;
    }

    public String nameIn(LiveSimulation simulation) {
        return requireNonNull(simulation.programs().objectClass(type.name())).nameOf(object);
    }
}
