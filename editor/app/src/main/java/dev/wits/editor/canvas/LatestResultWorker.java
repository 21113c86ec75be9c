package dev.wits.editor.canvas;

import dev.wits.protocol.Threads;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Does work off the JavaFX thread, and hands back results. Work that is overtaken before its turn is skipped. */
public final class LatestResultWorker {
    private static final Executor WORKERS = Executors.newCachedThreadPool(work -> Threads.daemon("wits-layout", work));

    private @Nullable Runnable waiting;
    private boolean running;

    /** Call it on the JavaFX thread, where {@code then} runs too. */
    public <T> void run(Supplier<T> work, Consumer<T> then) {
        waiting = () -> {
            try {
                T result = work.get();
                Platform.runLater(() -> then.accept(result));
            } finally {
                Platform.runLater(this::next);
            }
        };
        if (!running) {
            next();
        }
    }

    /** Returns whether all that was asked for has been handed back. */
    public boolean isIdle() {
        return !running;
    }

    private void next() {
        running = waiting != null;
        if (waiting != null) {
            WORKERS.execute(waiting);
            waiting = null;
        }
    }
}
