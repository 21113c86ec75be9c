package dev.wits.editor.debug.game;

import dev.wits.protocol.DebugClient;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** One game. Its history is written on the connection's thread, and the rest of its news is taken in batches. */
final class GameRun implements GameConnection.Listener {
    final boolean isGuest;
    final GameConnection link;

    @Nullable
    DebugClient client;

    private final Listener listener;
    private final GameHistory history = new GameHistory();
    private final GameState state = new GameState(history, GameState.Kind.LIVE);
    private final GameUpdateQueue inbox = new GameUpdateQueue(this::drain);

    /** Sources wait for their first frame, since a history has no snapshot for them until then. */
    private Report.@Nullable Sources heldBack;

    /** Hears of the game on the JavaFX thread, for as long as it is the current one. */
    interface Listener {
        boolean isCurrent(GameRun asker);

        void attached(GameState state);

        /** Takes each report of a batch but frames, with the batch's last frame. */
        void report(Report report, GameSnapshot latest);

        /** Ends a batch. */
        void caughtUp(List<LogLine> lines);

        /** {@code why} is "" if it was asked to. */
        void ended(GameState state, String why, List<LogLine> lines);
    }

    GameRun(Listener listener, boolean isGuest, Function<GameConnection.Listener, GameConnection> connect) {
        this.listener = listener;
        this.isGuest = isGuest;
        link = connect.apply(this);
    }

    @Override
    public void attached(DebugClient connection) {
        Platform.runLater(() -> {
            if (listener.isCurrent(this)) {
                client = connection;
                listener.attached(state);
            }
        });
    }

    @Override
    public void report(Report report) {
        history.add(report);
        inbox.noteTrouble(history.trouble());
        if (report instanceof Report.Sources sources) {
            heldBack = sources;
        } else if (report instanceof Report.Frame) {
            GameSnapshot snapshot = history.latest();
            // The files are parsed on first use, which should not be on the JavaFX thread.
            snapshot.version().index();
            inbox.add(snapshot);
            Optional.ofNullable(heldBack).ifPresent(inbox::add);
            heldBack = null;
        } else {
            inbox.add(report);
        }
    }

    @Override
    public void ended(String why, List<String> output) {
        Platform.runLater(() -> {
            drain();
            if (listener.isCurrent(this)) {
                listener.ended(state, why, lastLines(why, output));
            }
        });
    }

    /** A game may print its log as well as send it, so its output is shown only to explain its end. */
    private static List<LogLine> lastLines(String why, List<String> output) {
        List<LogLine> lines = new ArrayList<>();
        if (!output.isEmpty()) {
            lines.add(new LogLine("The last things that the game printed:", false));
        }
        output.forEach(line -> lines.add(new LogLine("  " + line, false)));
        lines.add(new LogLine(why, true));
        return lines;
    }

    void stop() {
        link.stop();
        drain();
        listener.ended(state, "", List.of());
    }

    /** Passes on all that has come since the last time. */
    void drain() {
        if (!listener.isCurrent(this)) {
            return;
        }
        GameUpdateQueue.Batch batch = inbox.take();
        state.catchUp(batch.latest());
        List<LogLine> lines = new ArrayList<>();
        for (Report report : batch.reports()) {
            state.take(report);
            listener.report(report, batch.latest());
            lines.addAll(LogLine.of(report));
        }
        if (batch.skipped() > 0) {
            lines.add(new LogLine(batch.skipped() + " more lines came too fast to show.", true));
        }
        listener.caughtUp(lines);
    }
}
