package dev.wits.editor.debug.game;

import dev.wits.protocol.Announcements;
import dev.wits.protocol.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;

/** A process that the editor has started. It keeps the last lines that it printed, and does not outlive the editor. */
final class ChildProcess {
    private static final int KEPT_LINES = 60;

    final Process process;

    private final Deque<String> lastLines = new ConcurrentLinkedDeque<>();
    private final Thread atExit = new Thread(this::destroy);
    private final Thread output = Threads.daemon("wits-game-output", this::keepOutput);

    ChildProcess(Launch launch) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(launch.command()).redirectErrorStream(true);
        launch.ownFolder().ifPresent(folder -> builder.directory(folder.toFile()));
        builder.environment()
                .put(
                        "WITS_STATE_DIR",
                        Announcements.stateFolder().toAbsolutePath().toString());
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(atExit);
        output.start();
    }

    List<String> lastLines() {
        return List.copyOf(lastLines);
    }

    /** Waits a little for the last lines of a process that has ended. */
    void awaitOutput() throws InterruptedException {
        output.join(TimeUnit.SECONDS.toMillis(GameConnection.GRACE_SECONDS));
    }

    /** Ends it and its descendants, by force if they do not go soon. */
    void kill() {
        destroy();
        Threads.dropShutdownHook(atExit);
    }

    private void keepOutput() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.isBlank()) {
                    lastLines.add(line);
                }
                if (lastLines.size() > KEPT_LINES) {
                    lastLines.remove();
                }
            }
        } catch (IOException closedWithTheProcess) {
            // Whatever ended the process is reported by the supervisor.
        }
    }

    private void destroy() {
        List<ProcessHandle> children = process.descendants().toList();
        children.forEach(ProcessHandle::destroy);
        process.destroy();
        try {
            if (!process.waitFor(GameConnection.GRACE_SECONDS, TimeUnit.SECONDS)) {
                children.forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        }
    }
}
