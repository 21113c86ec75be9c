package dev.wits.workspace;

import dev.wits.protocol.Threads;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of one editor's unsaved edits outside the project, and finds the copies of editors that have died. Each
 * editor holds a lock beside its copy, which the system releases however the process ends.
 */
public final class BackupKeeper implements AutoCloseable {
    private static final long DELAY_MILLIS = 300;

    private final Path folder;
    private final Consumer<IOException> onFailure;
    private final ScheduledExecutorService writer =
            Executors.newSingleThreadScheduledExecutor(work -> Threads.daemon("wits-backup", work));
    private final AtomicReference<@Nullable List<UnsavedEdits>> waiting = new AtomicReference<>();
    private @Nullable Backup own;

    /** {@code onFailure} hears, on any thread, of each copy that cannot be written. */
    public BackupKeeper(Path stateFolder, Path project, Consumer<IOException> onFailure) {
        this.folder = stateFolder
                .resolve("unsaved")
                .resolve(UUID.nameUUIDFromBytes(project.toString().getBytes(StandardCharsets.UTF_8))
                        .toString());
        this.onFailure = onFailure;
    }

    /** Has the copy replaced in a moment, on another thread. Without edits there is no copy. */
    public void keepSoon(List<UnsavedEdits> edits) {
        if (waiting.getAndSet(edits) == null && !writer.isShutdown()) {
            var unused = writer.schedule(this::flush, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Writes at once whatever is waiting, and returns whether that worked. */
    public synchronized boolean flush() {
        List<UnsavedEdits> edits = waiting.getAndSet(null);
        try {
            if (edits != null) {
                write(edits);
            }
            return true;
        } catch (IOException e) {
            onFailure.accept(e);
            return false;
        }
    }

    private void write(List<UnsavedEdits> edits) throws IOException {
        if (!edits.isEmpty()) {
            if (own == null) {
                own = Backup.start(folder);
            }
            own.write(edits);
        } else if (own != null) {
            own.delete();
            own = null;
        }
    }

    /** Returns what dead editors left of this project, newest first. No other editor sees one until it is closed. */
    public List<Backup> claimAbandoned() {
        return Backup.claimAll(folder);
    }

    /** Writes what is waiting, and leaves any copy for the next editor to find. */
    @Override
    public synchronized void close() {
        flush();
        writer.shutdownNow();
        if (own != null) {
            own.close();
            own = null;
        }
    }
}
