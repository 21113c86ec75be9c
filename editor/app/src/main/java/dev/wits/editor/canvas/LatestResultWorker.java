package dev.wits.editor.canvas;

import dev.wits.protocol.Threads;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Does work off the JavaFX thread, and hands back results. Work that is overtaken before its turn is skipped. */
public final class LatestResultWorker {
    private static final Executor WORKERS = Executors.newCachedThreadPool(work -> Threads.daemon("wits-layout", work));

    /** About what it costs to draw a frame without the result, and another with it. */
    private static final long FRAME_WAITS_MILLIS = 20;

    private final BlockingQueue<Runnable> handedBack = new LinkedBlockingQueue<>();
    private @Nullable AnimationTimer nextFrame;
    private @Nullable Runnable waiting;
    private boolean running;

    /** Returns a worker that the coming frame waits a moment for, so that quick work shows along with its cause. */
    public static LatestResultWorker forNextFrame() {
        LatestResultWorker worker = new LatestResultWorker();
        worker.nextFrame = new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                worker.takeBack(worker.running ? FRAME_WAITS_MILLIS : 0);
            }
        };
        return worker;
    }

    /** Call it on the JavaFX thread, where {@code then} runs too. */
    public <T> void run(Supplier<T> work, Consumer<T> then) {
        waiting = () -> {
            try {
                T result = work.get();
                handBack(() -> then.accept(result));
            } finally {
                handBack(this::next);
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
            if (nextFrame != null) {
                nextFrame.start();
            }
        }
    }

    private void handBack(Runnable step) {
        handedBack.add(step);
        Platform.runLater(() -> takeBack(0));
    }

    private void takeBack(long waitMillis) {
        try {
            Runnable step = handedBack.poll(waitMillis, TimeUnit.MILLISECONDS);
            if (step != null) {
                step.run();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
