package dev.wits.runtime.engine.save;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.StoreSlot;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One piece of an agent's state, as a save holds it: a value of those that {@link SaveFormat} can write. */
public interface SavedField {
    @Nullable
    Object get(LiveAgent agent);

    /** Returns false if the saved value no longer fits the files, so that its node must start again. */
    boolean set(LiveAgent agent, @Nullable Object saved);

    static SavedField of(Function<LiveAgent, @Nullable Object> get, BiPredicate<LiveAgent, Object> set) {
        return new SavedField() {
            @Override
            public @Nullable Object get(LiveAgent agent) {
                return get.apply(agent);
            }

            @Override
            public boolean set(LiveAgent agent, @Nullable Object saved) {
                return saved != null && set.test(agent, saved);
            }
        };
    }

    static SavedField of(StoreSlot slot) {
        return new SavedField() {
            @Override
            public @Nullable Object get(LiveAgent agent) {
                return slot.item(agent);
            }

            @Override
            public boolean set(LiveAgent agent, @Nullable Object saved) {
                return slot.restore(agent, saved);
            }
        };
    }
}
