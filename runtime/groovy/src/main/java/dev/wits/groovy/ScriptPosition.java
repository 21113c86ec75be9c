package dev.wits.groovy;

import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vector or a target, as a script holds it. Unlike the runtime's own views, it can be kept in a local variable. */
public abstract class ScriptPosition {
    ScriptPosition() {}

    abstract Point point();

    /** Says how it is written as text. */
    abstract Space space();

    abstract @Nullable LiveEntity followed();

    final Value asValue() {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                Point point = point();
                return followed() != null
                        ? agent.scratch().on(followed())
                        : agent.scratch().at(point.x(), point.y(), point.z());
            }
        };
    }

    /** Adding zero makes -0.0 the same as 0. */
    private Object identity() {
        LiveEntity entity = followed();
        return entity != null ? entity.id() : List.of(point().x() + 0.0, point().y() + 0.0, point().z() + 0.0);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof ScriptPosition place && identity().equals(place.identity());
    }

    @Override
    public final int hashCode() {
        return identity().hashCode();
    }

    @Override
    public final String toString() {
        LiveEntity entity = followed();
        return entity != null ? entity.name() : "(" + space().text(point()) + ")";
    }
}
