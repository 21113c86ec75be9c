package dev.wits.editor.debug.recording;

import dev.wits.editor.comment.Pin;
import dev.wits.editor.debug.game.AgentFollower;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.debug.game.LoadedRecording;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.FileComparison;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.LoadedSources;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.export.OutputKind;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Saves a window's history as a recording, and opens recordings: here if they fit the project, and else on a copy. */
public final class Recordings implements AutoCloseable {
    private static final String KIND = "Wits recordings";

    private final Workbench bench;
    private final Debugger debugger;
    private final AgentFollower follower;
    private final Consumer<RecordedProjectCopy> openWindow;
    private final BackgroundFileTasks fileTasks = new BackgroundFileTasks();
    private final Command save;

    /** {@code openWindow} shows a recording in a window of its own, on a copy of its files. */
    public Recordings(
            Workbench bench, Debugger debugger, AgentFollower follower, Consumer<RecordedProjectCopy> openWindow) {
        this.bench = bench;
        this.debugger = debugger;
        this.follower = follower;
        this.openWindow = openWindow;
        save = new Command("Save recording…", "", this::hasHistory, this::askAndSave);
        debugger.watch(save::refresh);
        bench.add(Slot.TRANSFER, new Command("Open recording…", "", this::askAndOpen), save);
    }

    public Command saveCommand() {
        return save;
    }

    boolean hasHistory() {
        return debugger.game().isPresent() && !debugger.version().isEmpty();
    }

    /** Returns a name for a game's recording that says when it was made. */
    static String nameFor(GameState game) {
        return RecordedProjectCopy.plain(game.name())
                + DateTimeFormatter.ofPattern("-yyyy-MM-dd-HHmmss", Locale.ROOT)
                        .format(LocalDateTime.now(ZoneId.systemDefault()));
    }

    private void askAndSave() {
        GameState game = debugger.game().orElseThrow();
        bench.dialogs()
                .askNewFile("Save the recording", nameFor(game), KIND, Recording.EXTENSION)
                .ifPresent(file -> write(
                        game,
                        file.toAbsolutePath().normalize(),
                        why -> bench.dialogs().tell("Could not save the recording", why)));
    }

    void write(GameState game, Path file, Consumer<String> otherwise) {
        bench.say("Saving " + file.getFileName() + "…");
        fileTasks.start(
                () -> {
                    OutputKind.RECORDING.check(file);
                    GameHistory history = game.history();
                    // The game goes on meanwhile, so the file has at least these.
                    GameState.Stretch ticks = new GameState.Stretch(
                            history.firstTick(), history.latest().tick());
                    Recording.write(history, file);
                    return ticks;
                },
                ticks -> {
                    game.keptIn(file, ticks);
                    bench.say("Saved ticks " + ticks.from() + " to " + ticks.to() + " as " + file.getFileName() + ".");
                    debugger.notifyWatchers();
                },
                why -> {
                    bench.say("");
                    otherwise.accept(why);
                });
    }

    private void askAndOpen() {
        bench.dialogs()
                .askFile("Open a recording", KIND, "*" + Recording.EXTENSION)
                .ifPresent(file -> open(new Pin(file, Long.MAX_VALUE, "", "")));
    }

    /** Opens a snapshot. If the history that is shown has it, that is only a rewind. */
    public void open(Pin pin) {
        boolean isHere = debugger.game()
                .filter(game -> game.files().containsKey(pin.recording())
                        && game.ticks().contains(pin.tick()))
                .filter(game -> fits(game.history().at(pin.tick()).version()))
                .isPresent();
        if (isHere) {
            goTo(pin.tick(), pin.agent(), pin.node());
            return;
        }
        bench.say("Opening " + pin.recording().getFileName() + "…");
        fileTasks.start(
                () -> {
                    RecordingPosition viewing = new RecordingPosition(
                            LoadedRecording.read(pin.recording()), pin.tick(), pin.agent(), pin.node());
                    viewing.version().index();
                    return viewing;
                },
                this::place,
                this::refuse);
    }

    private boolean fits(LoadedSources version) {
        return FileComparison.covers(bench.workspace().documents(), version.documents());
    }

    private void place(RecordingPosition viewing) {
        bench.say("");
        if (!fits(viewing.version())) {
            fileTasks.start(() -> RecordedProjectCopy.of(viewing), openWindow, this::refuse);
        } else if (mayReplace()) {
            show(viewing);
        }
    }

    private boolean mayReplace() {
        if (!debugger.isInUse() || debugger.footage().isPresent()) {
            return true;
        }
        String cost = !debugger.isPlaying()
                ? "That closes the history of the game that has ended."
                : debugger.isGuest()
                        ? "That detaches from the game, and closes its history."
                        : "That stops the game, and closes its history.";
        return bench.dialogs().allows("Show the recording in place of the game?", cost, "Open the recording");
    }

    private void refuse(String why) {
        bench.say("");
        bench.dialogs().tell("Could not open the recording", why);
    }

    /** Opens the snapshot that is shown in a window of its own, with the files that the game ran then. */
    public void openCopy() {
        debugger.game().ifPresent(game -> {
            Optional<LoadedRecording> recorded = debugger.footage();
            long tick = game.snapshot().tick();
            String agent = game.subject().map(AgentInfo::name).orElse("");
            fileTasks.start(
                    () -> RecordedProjectCopy.of(new RecordingPosition(
                            recorded.isPresent() ? recorded.get() : LoadedRecording.copyOf(game.history()),
                            tick,
                            agent,
                            "")),
                    openWindow,
                    this::refuse);
        });
    }

    /** Shows a recording in this window, whatever files it has. */
    public void show(RecordingPosition viewing) {
        debugger.open(viewing.footage());
        goTo(viewing.tick(), viewing.agent(), viewing.node());
    }

    private void goTo(long tick, String agent, String node) {
        GameState game = debugger.game().orElseThrow();
        debugger.showTick(tick);
        Optional<AgentInfo> wanted = game.snapshot().agent(agent);
        wanted.ifPresent(debugger::follow);
        List<Document> project = bench.workspace().documents();
        new NodeIndex(project)
                .find(node)
                .ifPresentOrElse(bench.navigator()::reveal, () -> game.subject().ifPresent(follower::showBehaviorOf));
        if (tick != Long.MAX_VALUE && !game.ticks().contains(tick)) {
            bench.say("The recording has no tick " + tick + ", so the nearest is shown.");
        } else if (!agent.isEmpty() && wanted.isEmpty()) {
            bench.say("The recording has no agent " + agent + " at this tick.");
        }
    }

    @Override
    public void close() {
        fileTasks.close();
    }
}
