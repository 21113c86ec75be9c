package dev.wits.editor.debug.recording;

import dev.wits.protocol.Threads;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Reads and writes files off the JavaFX thread, in order, so that a recording is written before it is opened. */
public final class BackgroundFileTasks implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 60;

    private final ExecutorService worker =
            Executors.newSingleThreadExecutor(work -> Threads.daemon("wits-recordings", work));

    /** Work on files. */
    public interface Errand<T> {
        T run() throws IOException;
    }

    /** Hands the result, or else why there is none, to the JavaFX thread. */
    public <T> void start(Errand<T> errand, Consumer<T> then, Consumer<String> otherwise) {
        worker.execute(() -> {
            try {
                T result = errand.run();
                deliver(() -> then.accept(result));
            } catch (IOException failure) {
                deliver(() -> otherwise.accept(explain(failure)));
            }
        });
    }

    private void deliver(Runnable news) {
        Platform.runLater(() -> {
            if (!worker.isShutdown()) {
                news.run();
            }
        });
    }

    /** The file system's own exceptions may say no more than a path. */
    private static String explain(IOException failure) {
        return failure instanceof FileSystemException refused
                ? refused.getFile() + " cannot be written. Check the path, its permissions and the disk."
                : String.valueOf(failure.getMessage());
    }

    /** Waits for what is being written. */
    @Override
    public void close() {
        worker.shutdown();
        try {
            worker.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
