package dev.wits.editor.debug.game;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A game that the editor has started, from its launch to its end. */
final class GameProcess extends GameConnection {
    private static final long START_LIMIT_SECONDS = 120;

    private final Launch launch;
    private final @Nullable Handover handover;

    /** The process, for as long as it is this one's to end. */
    private final AtomicReference<@Nullable ChildProcess> owned = new AtomicReference<>();

    private volatile @Nullable Announcement announced;
    private List<String> output = List.of();
    private List<Announcement> earlier = List.of();

    /** A process whose game has been asked to start over, and how the old game had announced itself. */
    record Handover(
            GameProcess from,
            @Nullable ChildProcess child,
            @Nullable Announcement old) {}

    /** It takes over the process of a handover, if there is one. */
    GameProcess(Launch launch, @Nullable Handover handover, Listener listener) {
        super(listener);
        this.launch = launch;
        this.handover = handover;
    }

    boolean runs(Launch other) {
        return launch.equals(other);
    }

    /** Gives up its process, which it will then no longer end. */
    Handover handOver() {
        return new Handover(this, owned.getAndSet(null), announced);
    }

    @Override
    List<String> output() {
        return output;
    }

    @Override
    String supervise() throws IOException, InterruptedException {
        earlier = Announcements.standard().list().stream()
                .filter(game -> handover == null
                        || handover.old() == null
                        || game.pid() != handover.old().pid())
                .toList();
        ChildProcess child = handover == null ? null : takeOver(handover);
        try {
            child = child != null ? child : new ChildProcess(launch);
        } catch (IOException e) {
            return "The game could not be started. " + e.getMessage();
        }
        owned.set(child);
        try {
            return attend(child);
        } finally {
            output = child.lastLines();
            Optional.ofNullable(owned.getAndSet(null)).ifPresent(ChildProcess::kill);
        }
    }

    /** Returns null if the old game has not gone soon, as when it hangs. Its process is then ended. */
    private @Nullable ChildProcess takeOver(Handover given) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(GRACE_SECONDS);
        boolean isGone = false;
        while (!isGone && System.nanoTime() - deadline < 0 && isStillWanted()) {
            isGone = given.old() == null || !Announcements.standard().list().contains(given.old());
        }
        given.from().stop();
        ChildProcess child = given.child();
        if (child != null && !(isGone && child.process.isAlive())) {
            child.kill();
            return null;
        }
        return child;
    }

    private String attend(ChildProcess child) throws IOException, InterruptedException {
        Process process = child.process;
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(START_LIMIT_SECONDS);
        Optional<Announcement> game = Optional.empty();
        while (game.isEmpty() && isStillWanted() && process.isAlive()) {
            if (System.nanoTime() - deadline > 0) {
                return "The game did not open its debug server within " + START_LIMIT_SECONDS + " seconds.";
            }
            game = Announcements.standard().find(process.pid()).or(this::startedElsewhere);
        }
        announced = game.orElse(null);
        String lost = game.isPresent() ? converse(game.get(), process::isAlive) : "";
        if (isStopAsked() || owned.get() == null) {
            return "The game was stopped.";
        }
        if (!process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS)) {
            return "The connection to the game was lost. " + lost;
        }
        child.awaitOutput();
        if (game.isEmpty() && process.exitValue() == 0) {
            return "The game ended without starting its debug server.";
        }
        if (game.isEmpty()) {
            return ("The game failed to start (exit code " + process.exitValue() + "). "
                            + child.lastLines().stream().reduce("", (before, last) -> last))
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
}
