package dev.wits.world.palette;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Agent;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something that an agent has from an action's start until it stops. */
final class Held<T> {
    private final Function<Agent, Slot<T>> slots;

    private static final class Slot<T> {
        @Nullable
        T content;
    }

    Held(Form form) {
        slots = form.node().objectState(Slot::new);
    }

    void put(Agent agent, T content) {
        slots.apply(agent).content = content;
    }

    T get(Agent agent) {
        return requireNonNull(slots.apply(agent).content);
    }

    /** Takes it away. There is none if the start went wrong. */
    Optional<T> take(Agent agent) {
        Slot<T> slot = slots.apply(agent);
        Optional<T> content = Optional.ofNullable(slot.content);
        slot.content = null;
        return content;
    }
}
