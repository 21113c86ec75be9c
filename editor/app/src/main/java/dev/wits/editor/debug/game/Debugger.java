package dev.wits.editor.debug.game;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.Ability;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.StopReason;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Shows one game at a time: one that it started, one that it attached to, or a recording. It belongs to the JavaFX thread. */
public final class Debugger implements AutoCloseable {
    private final List<Consumer<Report>> reportListeners = new CopyOnWriteArrayList<>();
    private final ObservableList<LogLine> log = FXCollections.observableArrayList();
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private final LiveControls controls = new LiveControls(this);
    private @Nullable GameRun run;
    private @Nullable GameState game;
    private @Nullable LoadedRecording footage;
    private List<Document> version = List.of();
    private String ending = "";

    /** Calls a watcher now, and after each batch of news from the game. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    /** Starts a game, in place of whatever is shown. One that runs already starts over, in its own process if it can. */
    public void play(Launch launch) {
        GameProcess running = run != null && run.link instanceof GameProcess own && own.runs(launch) ? own : null;
        if (running != null && controls.offers(Ability.RESTART)) {
            GameProcess.Handover handover = running.handOver();
            send(new Request.Restart());
            // Its connection ends by itself, once the request has gone out.
            run = null;
            begin(false, true, listener -> new GameProcess(launch, handover, listener));
        } else {
            begin(false, running != null, listener -> new GameProcess(launch, null, listener));
        }
    }

    /** Attaches to a game that runs already, in place of whatever is shown. */
    public void attach(Announcement running) {
        begin(true, false, listener -> GameConnection.to(running, listener));
    }

    private void begin(boolean asGuest, boolean isRestart, Function<GameConnection.Listener, GameConnection> connect) {
        clear(isRestart);
        log.clear();
        run = new GameRun(new RunListener(), asGuest, connect);
        run.link.start();
        notifyWatchers();
    }

    /** Shows a recording at its last tick, in place of whatever is shown. */
    public void open(LoadedRecording recorded) {
        closeHistory();
        GameState state = new GameState(recorded.history(), GameState.Kind.RECORDED);
        recorded.file().ifPresent(file -> state.keptIn(file, recorded.ticks()));
        game = state;
        footage = recorded;
        version = state.snapshot().version().documents();
        log.setAll(recorded.log());
        notifyWatchers();
    }

    /** Ends a game that it started, or detaches from any other, and keeps its history. With no game, it closes the history. */
    public void stop() {
        if (run == null) {
            closeHistory();
        } else {
            run.stop();
        }
    }

    /** Lets go of any game, and shows nothing. */
    public void closeHistory() {
        clear(false);
    }

    private void clear(boolean keepSpeed) {
        if (run != null) {
            run.link.stop();
        }
        run = null;
        game = null;
        footage = null;
        version = List.of();
        ending = "";
        controls.forgetGame(keepSpeed);
        notifyWatchers();
    }

    /** Returns whether there is a game that has not ended, though it may still be starting. */
    public boolean isPlaying() {
        return run != null;
    }

    /** Returns whether a game is there to take requests. */
    public boolean isAttached() {
        return run != null && run.client != null;
    }

    /** Returns whether the game was running already, so that stopping only detaches. */
    public boolean isGuest() {
        return run != null && run.isGuest;
    }

    /** Returns whether there is a game or a history. */
    public boolean isInUse() {
        return run != null || game != null;
    }

    /** Returns what is shown: a game once it is attached, the history of one that has ended, or a recording. */
    public Optional<GameState> game() {
        return Optional.ofNullable(game);
    }

    /** Returns the agent that is shown. */
    public Optional<AgentInfo> followed() {
        return game().flatMap(GameState::followed);
    }

    /** Returns what can be done to the running game. */
    public LiveControls controls() {
        return controls;
    }

    /** Returns the recording that is shown. */
    public Optional<LoadedRecording> footage() {
        return Optional.ofNullable(footage);
    }

    /** Returns whether the game stands still, whichever of its ticks is shown. */
    public boolean isStopped() {
        return game != null && game.standsStill();
    }

    /** Rewinds to a tick, or the nearest that is kept. The latest tick, or any later one, is the present. */
    public void showTick(long tick) {
        game().ifPresent(state -> state.show(tick));
        notifyWatchers();
    }

    /** Selects a stretch of ticks, or none. */
    public void select(GameState.@Nullable Stretch stretch) {
        game().ifPresent(state -> state.select(stretch));
        notifyWatchers();
    }

    /** Shows an agent, now and in the past. */
    public void follow(AgentInfo agent) {
        if (game == null) {
            return;
        }
        game.choose(agent);
        GameSnapshot now = game.history().latest();
        now.agent(agent.id()).or(() -> now.agent(agent.name())).ifPresent(live -> send(new Request.Follow(live.id())));
        notifyWatchers();
    }

    /** Returns the documents that the game last said it runs; none until it has. */
    public List<Document> version() {
        return version;
    }

    /** Returns why the last game ended, if it was not asked to, or "". */
    public String ending() {
        return ending;
    }

    public ObservableList<LogLine> log() {
        return log;
    }

    public void send(Request request) {
        if (run != null && run.client != null) {
            run.client.send(request);
        }
    }

    /** Sends a request that moves or halts the game, and returns to the present to show what comes of it. */
    void drive(Request request) {
        send(request);
        showTick(Long.MAX_VALUE);
    }

    /** Asks the game something about the followed agent. The answer comes on the JavaFX thread. */
    public void ask(LongFunction<Request> question, Consumer<Report.Answer> then) {
        GameRun asked = run;
        if (asked == null || asked.client == null) {
            then.accept(new Report.Answer(0, false, "no game is attached; press Play"));
            return;
        }
        Consumer<Report.Answer> afterItsFrame = answer -> {
            asked.drain();
            then.accept(answer);
        };
        CompletableFuture<Void> unused = asked.client.ask(question).thenAcceptAsync(afterItsFrame, Platform::runLater);
    }

    /** Calls a listener with each report but frames, on the JavaFX thread. */
    public void onReport(Consumer<Report> listener) {
        reportListeners.add(listener);
    }

    public void notifyWatchers() {
        watchers.forEach(Runnable::run);
    }

    /** Does as {@link #stop()}, and waits until a game that it started has gone. */
    @Override
    public void close() {
        if (run != null) {
            run.link.stopAndWait();
            run = null;
        }
    }

    /** Shows the news of the game that is current. */
    private final class RunListener implements GameRun.Listener {
        @Override
        public boolean isCurrent(GameRun asker) {
            return asker.equals(run);
        }

        @Override
        public void attached(GameState state) {
            game = state;
        }

        @Override
        public void report(Report report, GameSnapshot latest) {
            if (report instanceof Report.Sources) {
                version = latest.version().documents();
            } else if (report instanceof Report.Controls offered) {
                controls.take(offered);
            }
            reportListeners.forEach(listener -> listener.accept(report));
            if (report instanceof Report.Stopped stopped && stopped.reason() == StopReason.START) {
                send(new Request.Continue());
            }
        }

        @Override
        public void caughtUp(List<LogLine> lines) {
            addToLog(lines);
            notifyWatchers();
        }

        @Override
        public void ended(GameState state, String why, List<LogLine> lines) {
            addToLog(lines);
            ending = why;
            run = null;
            controls.forgetGame(false);
            state.end();
            game = state.history().isEmpty() ? null : state;
            notifyWatchers();
        }

        private void addToLog(List<LogLine> lines) {
            if (!lines.isEmpty()) {
                log.addAll(lines);
                log.remove(0, Math.max(0, log.size() - LogLine.MOST));
            }
        }
    }
}
