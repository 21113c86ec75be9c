package dev.wits.runtime.expression;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.GameObject;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value that is held as an item: one of a list, or of a fact. */
abstract class ItemValue extends Value {
    ItemValue(ValueType type) {
        super(type);
    }

    abstract @Nullable Object item(LiveAgent agent);

    @Override
    public boolean bool(LiveAgent agent) {
        return Objects.equals(item(agent), true);
    }

    @Override
    public int whole(LiveAgent agent) {
        return (int) number(agent);
    }

    @Override
    public double number(LiveAgent agent) {
        return ListElements.number(item(agent));
    }

    @Override
    public @Nullable String text(LiveAgent agent) {
        return (String) item(agent);
    }

    @Override
    public @Nullable Object object(LiveAgent agent) {
        return GameObject.in(item(agent));
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        return ListElements.spot(item(agent), agent.scratch());
    }

    @Override
    public List<?> items(LiveAgent agent) {
        return (List<?>) requireNonNull(item(agent));
    }
}
