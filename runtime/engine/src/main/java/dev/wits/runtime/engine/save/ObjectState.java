package dev.wits.runtime.engine.save;

import dev.wits.runtime.Saveable;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.engine.LiveAgent;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One of an agent's refs, which holds an object of the game's. A reload keeps the object. A save holds its state if it
 * is {@link Saveable}.
 */
record ObjectState(int index, Supplier<?> make) implements SavedField {
    /** The object itself, on its way through a reload or into a save. */
    record Live(@Nullable Object object) {
        @Nullable
        Map<String, Object> toTree() {
            return object instanceof Saveable state ? SavedValuesWriter.treeOf(state::save) : null;
        }
    }

    @Override
    public Object get(LiveAgent agent) {
        return new Live(agent.refs[index]);
    }

    @Override
    public boolean set(LiveAgent agent, @Nullable Object saved) {
        agent.refs[index] = saved instanceof Live live ? live.object() : null;
        if (saved instanceof StateReader reader && make.get() instanceof Saveable state) {
            state.restore(reader);
            agent.refs[index] = state;
        }
        return true;
    }
}
