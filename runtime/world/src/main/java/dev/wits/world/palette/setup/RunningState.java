package dev.wits.world.palette.setup;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something that an agent has from an action's start until it stops, and that a save holds meanwhile. */
public final class RunningState<T> {
    private final KitSetup setup;
    private final Saver<T> saver;
    private final Function<Agent, Slot> slots;

    public interface Saver<T> {
        void save(T content, StateWriter out, SavedOrder ranks);
    }

    public interface Restorer<T> {
        /** Makes the content again and puts it back into the scene, or returns null if it does not fit there. */
        @Nullable
        T restore(StateReader in, KitState state, TrackedBody self);
    }

    private final class Slot implements Saveable {
        @Nullable
        T content;

        @Nullable
        SavedOrder ranks;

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

    public RunningState(KitSetup setup, Saver<T> saver) {
        this.setup = setup;
        this.saver = saver;
        this.slots = setup.node().objectState(Slot::new);
    }

    public void put(Agent agent, T content) {
        Slot slot = slots.apply(agent);
        slot.content = content;
        slot.ranks = setup.state(agent).ranks;
        slot.saved = null;
    }

    public T get(Agent agent) {
        return requireNonNull(slots.apply(agent).content);
    }

    /** Returns null if it has none yet. */
    public @Nullable T find(Agent agent) {
        return slots.apply(agent).content;
    }

    /** Takes it away. There is none if the start went wrong. */
    public Optional<T> take(Agent agent) {
        Slot slot = slots.apply(agent);
        Optional<T> content = Optional.ofNullable(slot.content);
        slot.content = null;
        return content;
    }

    /** Takes up what a save held, and returns whether it could. */
    public boolean resume(Agent agent, Restorer<T> restorer) {
        StateReader saved = slots.apply(agent).saved;
        if (saved == null) {
            return false;
        }
        KitState state = setup.state(agent);
        TrackedBody self = state.bodies.restored(agent.entity());
        T content = self == null ? null : restorer.restore(saved, state, self);
        if (content != null) {
            put(agent, content);
        }
        return content != null;
    }
}
