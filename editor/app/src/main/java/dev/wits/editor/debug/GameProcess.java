package dev.wits.editor.debug;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.message.Report;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A game that the editor has started, from its launch to its end. */
final class GameProcess {
    private static final long START_LIMIT_SECONDS = 120;
    private static final long POLL_MILLIS = 50;
    private static final long GRACE_SECONDS = 3;
    private static final int KEPT_LINES = 60;

    /** Hears of the process, on threads of its own. */
    interface Listener {
        /** Gives the connection, before any report. */
        void attached(DebugClient client);

        void report(Report report);

        /** Says, last of all, that the game is over and why, with the last lines that it printed. */
        void ended(String why, List<String> output);
    }

    private final Listener listener;
    private final CountDownLatch stopAsked = new CountDownLatch(1);
    private final Thread supervisor;
    private final Deque<String> lastLines = new ConcurrentLinkedDeque<>();

    private GameProcess(List<String> command, Listener listener) {
        this.listener = listener;
        supervisor = daemon("wits-game", () -> listener.ended(supervise(command), List.copyOf(lastLines)));
    }

    static GameProcess start(List<String> command, Listener listener) {
        GameProcess game = new GameProcess(command, listener);
        game.supervisor.start();
        return game;
    }

    /** Ends the game, without waiting for it. */
    void stop() {
        stopAsked.countDown();
    }

    /** Ends the game, and waits until it has gone. */
    void stopAndWait() {
        stop();
        try {
            supervisor.join(TimeUnit.SECONDS.toMillis(2 * GRACE_SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private String supervise(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("WITS_STATE_DIR", Announcements.stateFolder().toString());
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            return "The game could not be started. " + e.getMessage();
        }
        Thread atExit = new Thread(() -> kill(process));
        Runtime.getRuntime().addShutdownHook(atExit);
        Thread output = daemon("wits-game-output", () -> keepOutput(process));
        output.start();
        try {
            return attend(process, output);
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "The game was stopped.";
        } finally {
            kill(process);
            forget(atExit);
        }
    }

    private String attend(Process process, Thread output) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(START_LIMIT_SECONDS);
        Optional<Announcement> game = Optional.empty();
        while (game.isEmpty() && goesOn(process)) {
            if (System.nanoTime() - deadline > 0) {
                return "The game did not open its debug server within " + START_LIMIT_SECONDS + " seconds.";
            }
            game = Announcements.standard().find(process.pid());
        }
        String lost = game.isPresent() ? converse(game.get(), process) : "";
        if (stopAsked.getCount() == 0) {
            return "The game was stopped.";
        }
        if (!process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS)) {
            return "The connection to the game was lost. " + lost;
        }
        output.join(TimeUnit.SECONDS.toMillis(GRACE_SECONDS));
        if (game.isEmpty()) {
            return ("The game failed to start (exit code " + process.exitValue() + "). "
                            + Objects.toString(lastLines.peekLast(), ""))
                    .strip();
        }
        return process.exitValue() == 0
                ? "The game has ended."
                : "The game ended unexpectedly (exit code " + process.exitValue() + ").";
    }

    /** Stays attached until either side ends, and returns what the connection said as it closed. */
    private String converse(Announcement game, Process process) throws IOException, InterruptedException {
        Queue<String> closed = new ConcurrentLinkedQueue<>();
        CountDownLatch announced = new CountDownLatch(1);
        DebugClient.Listener relay = new DebugClient.Listener() {
            @Override
            public void report(Report report) {
                try {
                    announced.await();
                    listener.report(report);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }

            @Override
            public void closed(String why) {
                closed.add(why);
            }
        };
        try (DebugClient client = DebugClient.connect(game, relay)) {
            listener.attached(client);
            announced.countDown();
            boolean attached = true;
            while (attached) {
                attached = goesOn(process) && closed.isEmpty();
            }
        }
        return Objects.requireNonNullElse(closed.peek(), "");
    }

    /** Waits a moment, and returns whether the game is still running and still wanted. */
    private boolean goesOn(Process process) throws InterruptedException {
        return !stopAsked.await(POLL_MILLIS, TimeUnit.MILLISECONDS) && process.isAlive();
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

    private static void forget(Thread atExit) {
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, and does no harm.
        }
    }

    private static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
