package dev.wits.editor.debug.game;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;

/** A game that the editor has started, from its launch to its end. */
final class GameProcess extends GameConnection {
    private static final long START_LIMIT_SECONDS = 120;
    private static final int KEPT_LINES = 60;

    private final Launch launch;
    private final Deque<String> lastLines = new ConcurrentLinkedDeque<>();
    private List<Announcement> earlier = List.of();

    GameProcess(Launch launch, Listener listener) {
        super(listener);
        this.launch = launch;
    }

    @Override
    List<String> output() {
        return List.copyOf(lastLines);
    }

    @Override
    String supervise() throws IOException, InterruptedException {
        earlier = Announcements.standard().list();
        ProcessBuilder builder = new ProcessBuilder(launch.command()).redirectErrorStream(true);
        launch.ownFolder().ifPresent(folder -> builder.directory(folder.toFile()));
        builder.environment()
                .put(
                        "WITS_STATE_DIR",
                        Announcements.stateFolder().toAbsolutePath().toString());
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            return "The game could not be started. " + e.getMessage();
        }
        Thread atExit = new Thread(() -> kill(process));
        Runtime.getRuntime().addShutdownHook(atExit);
        Thread output = Threads.daemon("wits-game-output", () -> keepOutput(process));
        output.start();
        try {
            return attend(process, output);
        } finally {
            kill(process);
            Threads.dropShutdownHook(atExit);
        }
    }

    private String attend(Process process, Thread output) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(START_LIMIT_SECONDS);
        Optional<Announcement> game = Optional.empty();
        while (game.isEmpty() && isStillWanted() && process.isAlive()) {
            if (System.nanoTime() - deadline > 0) {
                return "The game did not open its debug server within " + START_LIMIT_SECONDS + " seconds.";
            }
            game = Announcements.standard().find(process.pid()).or(this::startedElsewhere);
        }
        String lost = game.isPresent() ? converse(game.get(), process::isAlive) : "";
        if (isStopAsked()) {
            return "The game was stopped.";
        }
        if (!process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS)) {
            return "The connection to the game was lost. " + lost;
        }
        output.join(TimeUnit.SECONDS.toMillis(GRACE_SECONDS));
        if (game.isEmpty() && process.exitValue() == 0) {
            return "The game ended without starting its debug server.";
        }
        if (game.isEmpty()) {
            return ("The game failed to start (exit code " + process.exitValue() + "). "
                            + Objects.toString(lastLines.peekLast(), ""))
                    .strip();
        }
        return process.exitValue() == 0
                ? "The game has ended."
                : "The game ended unexpectedly (exit code " + process.exitValue() + ").";
    }

    /**
     * A build tool may have a daemon start the game, which is then no descendant of the command. So a project's own
     * command is also taken to have started a game that is new, and that no other window of this editor started.
     */
    private Optional<Announcement> startedElsewhere() {
        if (launch.ownFolder().isEmpty()) {
            return Optional.empty();
        }
        return Announcements.standard().list().stream()
                .filter(game -> !earlier.contains(game))
                .filter(game -> ProcessHandle.current().descendants().noneMatch(child -> child.pid() == game.pid()))
                .findFirst();
    }

    private void keepOutput(Process process) {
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

    private static void kill(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        children.forEach(ProcessHandle::destroy);
        process.destroy();
        try {
            if (!process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS)) {
                children.forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        }
    }
}
