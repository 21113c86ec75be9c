package dev.wits.world.palette.setup;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.world.save.SavedOrder;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An action that holds something for as long as it runs, and fails if it cannot. */
public final class ResourceAction implements Action {
    public static final String RUNS = " It holds for as long as it runs.";

    private final Function<Agent, @Nullable Hold> take;

    /** Takes up what {@link Hold#save} wrote, or gives null if it cannot. */
    private final Function<Agent, RunningState.Restorer<Hold>> resumer;

    private final RunningState<Hold> holds;

    /**
     * What is held.
     *
     * @param renew brings it up to date on each tick, and says whether it still holds
     */
    public record Hold(BooleanSupplier renew, Runnable release, BiConsumer<StateWriter, SavedOrder> save) {
        public static final Hold LOST = new Hold(() -> false, () -> {}, (out, ranks) -> {});
    }

    public ResourceAction(
            KitSetup setup,
            Function<Agent, @Nullable Hold> take,
            Function<Agent, RunningState.Restorer<Hold>> resumer) {
        setup.node().endless();
        this.take = take;
        this.resumer = resumer;
        this.holds = new RunningState<>(setup, (hold, out, ranks) -> hold.save().accept(out, ranks));
    }

    @Override
    public void start(Agent agent) {
        holds.put(agent, Objects.requireNonNullElse(take.apply(agent), Hold.LOST));
    }

    @Override
    public boolean resume(Agent agent) {
        return holds.resume(agent, resumer.apply(agent));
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
