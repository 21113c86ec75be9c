package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.save.Ranks;
import dev.wits.world.scene.Scene;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An action that holds something for as long as it runs, and fails if it cannot. */
final class Holding implements Action {
    static final String RUNS = " It holds for as long as it runs.";

    private final Function<Agent, @Nullable Hold> take;
    private final Resumer resumer;
    private final Held<Hold> holds;

    /**
     * What is held.
     *
     * @param renew brings it up to date on each tick, and says whether it still holds
     */
    record Hold(BooleanSupplier renew, Runnable release, BiConsumer<StateWriter, Ranks> save) {
        static final Hold LOST = new Hold(() -> false, () -> {}, (out, ranks) -> {});
    }

    interface Resumer {
        /** Takes up what {@link Hold#save} wrote, or returns null if it cannot. */
        @Nullable
        Hold resume(Agent agent, Scene scene, Pawn self, StateReader in);
    }

    Holding(Form form, Function<Agent, @Nullable Hold> take, Resumer resumer) {
        this.take = take;
        this.resumer = resumer;
        this.holds = new Held<>(form, (hold, out, ranks) -> hold.save().accept(out, ranks));
    }

    @Override
    public void start(Agent agent) {
        holds.put(agent, Objects.requireNonNullElse(take.apply(agent), Hold.LOST));
    }

    @Override
    public boolean resume(Agent agent) {
        return holds.resume(agent, (in, scene, self) -> resumer.resume(agent, scene, self, in));
    }

    @Override
    public Status tick(Agent agent) {
        return holds.get(agent).renew().getAsBoolean()
                ? Status.RUNNING
                : agent.fail("What it would hold is null, gone or someone else's");
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        holds.take(agent).ifPresent(hold -> hold.release().run());
    }
}
