package dev.wits.editor.debug;

import dev.wits.protocol.DebugClient;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.StopReason;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Runs one game at a time. It belongs to the JavaFX thread. */
public final class Debugger implements AutoCloseable {
    private static final int LOG_LINES = 2000;

    private final Supplier<List<String>> command;
    private final List<Runnable> attachListeners = new ArrayList<>();
    private final List<Consumer<Report>> reportListeners = new ArrayList<>();
    private final ObservableList<LogLine> log = FXCollections.observableArrayList();
    private final List<Runnable> watchers = new ArrayList<>();
    private @Nullable Run run;
    private String ending = "";

    public Debugger(Supplier<List<String>> command) {
        this.command = command;
    }

    /** Calls a watcher now, and after each batch of news from the game. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    /** Starts the game, in place of any other. The documents are those on disk, which it will load. */
    public void play(List<Document> documents) {
        stop();
        log.clear();
        run = new Run(documents);
        notifyWatchers();
    }

    public void stop() {
        if (run != null) {
            run.process.stop();
            run = null;
        }
        dismissEnding();
    }

    /** Returns whether a game has been started and has not ended. */
    public boolean isPlaying() {
        return run != null;
    }

    /** Returns what the game has reported, once it is attached. */
    public Optional<GameState> game() {
        return Optional.ofNullable(run)
                .filter(current -> current.client != null)
                .map(current -> current.state);
    }

    public boolean isStopped() {
        return game().flatMap(GameState::stop).isPresent();
    }

    /** Rewinds to a tick, or the nearest that is kept. The latest tick, or any later one, is the present. */
    public void showTick(long tick) {
        game().ifPresent(game -> game.show(tick));
        notifyWatchers();
    }

    /** Selects a stretch of ticks, or none. */
    public void select(GameState.@Nullable Stretch stretch) {
        game().ifPresent(game -> game.select(stretch));
        notifyWatchers();
    }

    /** Returns the documents that the game runs; none if there is no game. */
    public List<Document> version() {
        return run == null ? List.of() : run.documents;
    }

    /** Returns why the last game ended, if it was not asked to, or "". */
    public String ending() {
        return ending;
    }

    public void dismissEnding() {
        ending = "";
        notifyWatchers();
    }

    public ObservableList<LogLine> log() {
        return log;
    }

    public void send(Request request) {
        if (run != null && run.client != null) {
            run.client.send(request);
        }
    }

    /** Asks the game something about the followed agent. The answer comes on the JavaFX thread. */
    public void ask(LongFunction<Request> question, Consumer<Report.Answer> then) {
        if (run == null || run.client == null) {
            then.accept(new Report.Answer(0, false, "no game is attached; press Play"));
        } else {
            CompletableFuture<Void> unused = run.client.ask(question).thenAcceptAsync(then, Platform::runLater);
        }
    }

    /** Calls a listener when a game has said which files it runs: before its first tick goes on, and after each reload. */
    public void onAttach(Runnable listener) {
        attachListeners.add(listener);
    }

    /** Calls a listener with each report but frames, on the JavaFX thread. */
    public void onReport(Consumer<Report> listener) {
        reportListeners.add(listener);
    }

    public void notifyWatchers() {
        watchers.forEach(Runnable::run);
    }

    /** Ends the game, and waits until it has gone. */
    @Override
    public void close() {
        if (run != null) {
            run.process.stopAndWait();
            run = null;
        }
    }

    /** One game. Its news is queued and taken in batches, so that a fast game cannot flood the JavaFX thread. */
    private final class Run implements GameProcess.Listener {
        final List<Document> documents;
        final GameState state = new GameState();
        final GameProcess process;

        @Nullable
        DebugClient client;

        private final Queue<Runnable> news = new ConcurrentLinkedQueue<>();
        private final AtomicBoolean scheduled = new AtomicBoolean();
        private final List<LogLine> lines = new ArrayList<>();

        Run(List<Document> documents) {
            this.documents = documents;
            process = GameProcess.start(command.get(), this);
        }

        @Override
        public void attached(DebugClient connection) {
            post(() -> client = connection);
        }

        @Override
        public void report(Report report) {
            post(() -> take(report));
        }

        @Override
        public void ended(String why, List<String> output) {
            post(() -> {
                // A game may print its log as well as send it, so its output is shown only to explain its end.
                if (!output.isEmpty()) {
                    lines.add(new LogLine("The last things that the game printed:", false));
                }
                output.forEach(line -> lines.add(new LogLine("  " + line, false)));
                lines.add(new LogLine(why, true));
                ending = why;
                run = null;
            });
        }

        private void take(Report report) {
            state.take(report);
            if (report instanceof Report.Sources) {
                attachListeners.forEach(Runnable::run);
            }
            if (!(report instanceof Report.Frame)) {
                reportListeners.forEach(listener -> listener.accept(report));
            }
            if (report instanceof Report.Stopped stopped && stopped.reason() == StopReason.START) {
                send(new Request.Continue());
            } else if (report instanceof Report.Log said) {
                lines.add(new LogLine(
                        String.format(Locale.ROOT, "%6.2f s  %s: %s", said.time(), said.agent(), said.message()),
                        false));
            } else if (report instanceof Report.Fault fault) {
                String file = fault.file().replaceAll(".*[/\\\\]", "");
                lines.add(new LogLine(
                        "Fault at tick " + fault.tick() + ", " + file + ":" + fault.line() + ":" + fault.column() + ": "
                                + fault.message(),
                        true));
            } else if (report instanceof Report.Trouble trouble) {
                lines.add(new LogLine(trouble.message(), true));
            }
        }

        private void post(Runnable item) {
            news.add(item);
            if (scheduled.compareAndSet(false, true)) {
                Platform.runLater(this::drain);
            }
        }

        private void drain() {
            scheduled.set(false);
            if (!equals(run)) {
                return;
            }
            for (int left = news.size(); left > 0 && equals(run); left--) {
                news.remove().run();
            }
            if (!lines.isEmpty()) {
                log.addAll(lines);
                log.remove(0, Math.max(0, log.size() - LOG_LINES));
                lines.clear();
            }
            notifyWatchers();
        }
    }
}
