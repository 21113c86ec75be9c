package dev.wits.workspace;

import dev.wits.protocol.Threads;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the editor remembers between runs. If its file is damaged or cannot be written, it merely forgets. */
public final class UserSettings implements AutoCloseable {
    private static final long DELAY_MILLIS = 500;

    private final @Nullable Path file;
    private final Properties values;
    private final Map<String, String> unwritten = new ConcurrentHashMap<>();
    private final ScheduledExecutorService writer =
            Executors.newSingleThreadScheduledExecutor(work -> Threads.daemon("wits-settings", work));

    private UserSettings(@Nullable Path file) {
        this.file = file;
        this.values = file == null ? new Properties() : read(file);
    }

    public static UserSettings in(Path stateFolder) {
        return new UserSettings(stateFolder.resolve("editor.properties"));
    }

    /** Returns settings that start empty and are never written. */
    public static UserSettings temporary() {
        return new UserSettings(null);
    }

    /** Returns a setting, or "". */
    public String text(String key) {
        return values.getProperty(key, "");
    }

    /** Returns a setting that is a size, unless it is missing or is not a positive number. */
    public OptionalInt size(String key) {
        return text(key).matches("[1-9][0-9]{0,4}") ? OptionalInt.of(Integer.parseInt(text(key))) : OptionalInt.empty();
    }

    public List<String> list(String key) {
        return text(key).lines().toList();
    }

    public void set(String key, List<String> items) {
        set(key, String.join("\n", items));
    }

    public void setSize(String key, double size) {
        set(key, String.valueOf(Math.round(size)));
    }

    /** Changes a setting. It is written a moment later, on another thread. */
    public void set(String key, String value) {
        if (!value.equals(values.setProperty(key, value)) && file != null && !writer.isShutdown()) {
            unwritten.put(key, value);
            var unused = writer.schedule(this::write, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Starts from the file as it now is, so that what another editor has remembered meanwhile is kept. */
    private synchronized void write() {
        if (file == null || unwritten.isEmpty()) {
            return;
        }
        Map<String, String> changes = Map.copyOf(unwritten);
        Properties merged = read(file);
        merged.putAll(changes);
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            merged.store(bytes, "What the Wits editor remembers. It is safe to delete.");
            AtomicFiles.writeWithFolders(file, bytes.toByteArray());
            changes.forEach(unwritten::remove);
        } catch (IOException unwritable) {
            // The next change tries again.
        }
    }

    private static Properties read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            Properties read = new Properties();
            read.load(in);
            return read;
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            return new Properties();
        }
    }

    /** Writes what is still waiting. */
    @Override
    public synchronized void close() {
        write();
        writer.shutdownNow();
    }
}
