package dev.wits.runtime;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An action that begins some work and runs until that is complete. The work may complete on any thread; the agent takes
 * the result in its next turn. The stage is cancelled if the action is aborted, its agent is despawned or the files are
 * reloaded. After a reload, or a restore, the action begins its work again.
 *
 * @param <T> the result of the work
 */
public final class AsyncAction<T extends @Nullable Object> implements Action {
    private final Function<Agent, ? extends CompletionStage<T>> begin;
    private final BiFunction<Agent, T, Status> finish;
    private final Function<Agent, Slot<T>> slots;

    private static final class Slot<T extends @Nullable Object> {
        @Nullable
        Wait<T> current;
    }

    /** Each start has its own, so that work which ignores being cancelled cannot answer a later one. */
    private static final class Wait<T extends @Nullable Object> {
        final CompletionStage<T> stage;
        volatile @Nullable Outcome<T> outcome;

        Wait(CompletionStage<T> stage) {
            this.stage = stage;
        }
    }

    private record Outcome<T extends @Nullable Object>(
            T result, @Nullable Throwable thrown) {}

    private AsyncAction(
            Setup node, Function<Agent, ? extends CompletionStage<T>> begin, BiFunction<Agent, T, Status> finish) {
        this.begin = begin;
        this.finish = finish;
        this.slots = node.objectState(Slot::new);
    }

    /**
     * Makes one that succeeds when its work completes, unless the result is false or {@link Status#FAILURE}. Work that
     * completes with an exception, or with {@link Status#RUNNING}, is a {@link Fault}.
     */
    public static <T extends @Nullable Object> Action of(
            Setup node, Function<Agent, ? extends CompletionStage<T>> begin) {
        return new AsyncAction<T>(node, begin, (agent, result) -> statusFor(result));
    }

    private static Status statusFor(@Nullable Object result) {
        if (result == Status.RUNNING) {
            throw new FaultException(
                    "the game's work completed with Running; complete it only once it has succeeded or failed");
        }
        return Status.of(result != Status.FAILURE && !Objects.equals(result, false));
    }

    /**
     * Makes one that hands on the result. Both functions run on the simulation's thread, and only they may use the agent.
     *
     * @param finish gives the action's status; after {@link Status#RUNNING} it gets the same result in the next turn
     */
    public static <T extends @Nullable Object> Action of(
            Setup node, Function<Agent, ? extends CompletionStage<T>> begin, BiFunction<Agent, T, Status> finish) {
        return new AsyncAction<T>(node, begin, finish);
    }

    @Override
    public void start(Agent agent) {
        CompletionStage<T> stage = begin.apply(agent);
        if (stage == null) {
            throw new FaultException("the game's code returned null; it must return a CompletionStage");
        }
        Wait<T> wait = new Wait<>(stage);
        slots.apply(agent).current = wait;
        stage.whenComplete((result, thrown) -> wait.outcome = new Outcome<>(result, thrown));
    }

    @Override
    public Status tick(Agent agent) {
        Wait<T> wait = slots.apply(agent).current;
        Outcome<T> outcome = wait == null ? null : wait.outcome;
        if (outcome == null) {
            return Status.RUNNING;
        }
        Throwable thrown = outcome.thrown();
        if (thrown == null) {
            return finish.apply(agent, outcome.result());
        }
        Throwable cause =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (cause instanceof CancellationException) {
            return agent.fail("Its work was cancelled");
        }
        throw cause instanceof RuntimeException unchecked ? unchecked : new CompletionException(cause);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        Slot<T> slot = slots.apply(agent);
        Wait<T> wait = slot.current;
        slot.current = null;
        if (wait != null && wait.outcome == null) {
            cancel(wait.stage);
        }
    }

    private static void cancel(CompletionStage<?> stage) {
        try {
            stage.toCompletableFuture().cancel(true);
        } catch (UnsupportedOperationException cannotBeCancelled) {
            // It runs to its end, and nobody reads the result.
        }
    }
}
