package dev.wits.debug.session;

import dev.wits.protocol.Threads;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Slow work, done one piece at a time on another thread so that the game need not wait for it. */
final class BackgroundWork {
    private @Nullable CompletableFuture<Runnable> underWay;

    /** Starts work whose result, or else whose failure, is dealt with on the game's thread. */
    void start(Supplier<Runnable> work, Consumer<Throwable> onFailure) {
        underWay = CompletableFuture.supplyAsync(
                        work, job -> Threads.daemon("wits-debug-errand", job).start())
                .exceptionally(thrown -> () -> onFailure.accept(Objects.requireNonNullElse(thrown.getCause(), thrown)));
    }

    boolean isUnderWay() {
        return underWay != null;
    }

    void finishIfDone() {
        if (underWay != null && underWay.isDone()) {
            Runnable rest = underWay.join();
            underWay = null;
            rest.run();
        }
    }
}
