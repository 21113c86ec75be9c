package dev.wits.runtime.engine.save;

import dev.wits.runtime.engine.LiveAgent;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One piece of an agent's state, as a save holds it: a value of those that {@link SaveFormat} can write. */
public interface SavedField {
    @Nullable
    Object get(LiveAgent agent);

    /** Returns false if the saved value no longer fits the files, so that its node must start again. */
    boolean set(LiveAgent agent, @Nullable Object saved);

    /** One that is made of two functions. */
    record Of(Function<LiveAgent, @Nullable Object> getter, BiPredicate<LiveAgent, @Nullable Object> setter)
            implements SavedField {
        @Override
        public @Nullable Object get(LiveAgent agent) {
            return getter.apply(agent);
        }

        @Override
        public boolean set(LiveAgent agent, @Nullable Object saved) {
            return setter.test(agent, saved);
        }
    }
}
