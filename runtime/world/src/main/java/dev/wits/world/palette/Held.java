package dev.wits.world.palette;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.save.Ranks;
import dev.wits.world.scene.Scene;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something that an agent has from an action's start until it stops, and that a save holds meanwhile. */
final class Held<T> {
    private final Form form;
    private final Saver<T> saver;
    private final Function<Agent, Slot> slots;

    interface Saver<T> {
        void save(T content, StateWriter out, Ranks ranks);
    }

    interface Restorer<T> {
        /** Makes the content again and puts it back into the scene, or returns null if it does not fit there. */
        @Nullable
        T restore(StateReader in, Scene scene, Pawn self);
    }

    private final class Slot implements Saveable {
        @Nullable
        T content;

        @Nullable
        Ranks ranks;

        /** What a save held, until the action resumes. */
        @Nullable
        StateReader saved;

        @Override
        public void save(StateWriter out) {
            if (content != null) {
                saver.save(content, out.group("held"), requireNonNull(ranks));
            }
        }

        @Override
        public void restore(StateReader in) {
            saved = in.has("held") ? in.group("held") : null;
        }
    }

    Held(Form form, Saver<T> saver) {
        this.form = form;
        this.saver = saver;
        this.slots = form.node().objectState(Slot::new);
    }

    void put(Agent agent, T content) {
        Slot slot = slots.apply(agent);
        slot.content = content;
        slot.ranks = form.scene(agent).ranks;
        slot.saved = null;
    }

    T get(Agent agent) {
        return requireNonNull(slots.apply(agent).content);
    }

    /** Takes it away. There is none if the start went wrong. */
    Optional<T> take(Agent agent) {
        Slot slot = slots.apply(agent);
        Optional<T> content = Optional.ofNullable(slot.content);
        slot.content = null;
        return content;
    }

    /** Takes up what a save held, and returns whether it could. */
    boolean resume(Agent agent, Restorer<T> restorer) {
        StateReader saved = slots.apply(agent).saved;
        if (saved == null) {
            return false;
        }
        Scene scene = form.scene(agent);
        Pawn self = scene.crowd.restored(agent.entity());
        T content = self == null ? null : restorer.restore(saved, scene, self);
        if (content != null) {
            put(agent, content);
        }
        return content != null;
    }
}
