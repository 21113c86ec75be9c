package dev.wits.runtime.expression;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Value;
import org.jspecify.annotations.Nullable;

/** One of the game's objects by its name, as in {@code Weapon('sword')}. It is null if the game finds none. */
final class NamedObject extends Value {
    private final Value name;
    private final @Nullable ObjectClass<?> kind;

    /** @param kind null only in a debugger's expression, which may name a type that a file declares and the game lacks */
    NamedObject(ValueType type, Value name, @Nullable ObjectClass<?> kind) {
        super(type);
        this.name = name;
        this.kind = kind;
    }

    @Override
    public @Nullable Object object(LiveAgent agent) {
        String wanted = name.text(agent);
        if (wanted == null || kind == null) {
            return null;
        }
        Object found = kind.find(agent.simulation(), wanted);
        // In a test every name stands for an object, and no two for the same one.
        if (agent.isOverheard() && (found == null || !kind.nameOf(found).equals(wanted))) {
            agent.simulation()
                    .capture
                    .tell(observer -> observer.spoil("the game had no " + type() + " named " + wanted));
        }
        return found;
    }
}
