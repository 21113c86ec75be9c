package dev.wits.editor.debug.game;

import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/**
 * Holds a game's news until the JavaFX thread takes it, all at once and at most forty times a second. However fast the
 * game is, it stays small: frames leave only their newest snapshot, and a flood of log lines only its beginning.
 */
final class GameUpdateQueue {
    private static final int MOST_LINES = 2000;
    private static final Executor SOON =
            CompletableFuture.delayedExecutor(25, TimeUnit.MILLISECONDS, Platform::runLater);

    private final Runnable drain;
    private List<Report> reports = new ArrayList<>();
    private GameSnapshot latest = GameSnapshot.NONE;
    private int lines;
    private boolean scheduled;
    private String historyTrouble = "";

    /**
     * All that has come since the last time.
     *
     * @param skipped how many lines for the log were left out
     */
    record Batch(GameSnapshot latest, List<Report> reports, int skipped) {}

    /** {@code drain} is called on the JavaFX thread when there is something to take. */
    GameUpdateQueue(Runnable drain) {
        this.drain = drain;
    }

    synchronized void add(GameSnapshot snapshot) {
        latest = snapshot;
        schedule();
    }

    synchronized void add(Report report) {
        if (report instanceof Report.Agents || report instanceof Report.Survey) {
            reports.removeIf(report.getClass()::isInstance);
        }
        boolean isLine =
                report instanceof Report.Log || report instanceof Report.Fault || report instanceof Report.Trouble;
        lines += isLine ? 1 : 0;
        if (!isLine || lines <= MOST_LINES) {
            reports.add(report);
        }
        schedule();
    }

    /** Takes what the history has to complain of, or "". Each complaint is passed on once. */
    synchronized void noteTrouble(String trouble) {
        if (!trouble.equals(historyTrouble)) {
            historyTrouble = trouble;
            reports.add(new Report.Trouble(trouble, false));
            schedule();
        }
    }

    private void schedule() {
        if (!scheduled) {
            scheduled = true;
            SOON.execute(drain);
        }
    }

    synchronized Batch take() {
        Batch batch = new Batch(latest, reports, Math.max(0, lines - MOST_LINES));
        reports = new ArrayList<>();
        lines = 0;
        scheduled = false;
        return batch;
    }
}
