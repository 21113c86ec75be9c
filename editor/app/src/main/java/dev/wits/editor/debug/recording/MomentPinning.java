package dev.wits.editor.debug.recording;

import dev.wits.editor.comment.Pin;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Parts;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.names.ElementQueries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextField;

/** Pins a comment to the selected node and the snapshot that is shown, and keeps that snapshot's recording in the project. */
public final class MomentPinning {
    private static final String FOLDER = "recordings";
    private static final ButtonType AGAIN = new ButtonType("Try again", ButtonBar.ButtonData.OK_DONE);

    private final Workbench bench;
    private final Debugger debugger;
    private final Recordings recordings;

    /** The files that have been named, some of which may not be written yet. */
    private final Set<Path> named = new HashSet<>();

    private MomentPinning(Workbench bench, Debugger debugger, Recordings recordings) {
        this.bench = bench;
        this.debugger = debugger;
        this.recordings = recordings;
    }

    /** Returns the command. In a window on a copy there is no project to keep a comment in. */
    public static Command command(Workbench bench, Debugger debugger, Recordings recordings, boolean onCopy) {
        Command pin = new Command(
                "Pin a comment to this moment…",
                "Shortcut+Shift+M",
                () -> !onCopy && recordings.hasHistory(),
                new MomentPinning(bench, debugger, recordings)::ask);
        debugger.watch(pin::refresh);
        return pin;
    }

    private void ask() {
        Element subject = bench.session()
                .selected()
                .filter(element -> ElementQueries.canHold(element, Parts.COMMENT))
                .orElse(null);
        if (subject == null) {
            bench.say("Select the node that the comment is about.");
            return;
        }
        GameState game = debugger.game().orElseThrow();
        long tick = game.snapshot().tick();
        if (!game.ticks().contains(tick)) {
            bench.say("Tick " + tick + " has dropped out of the history. Pause the game to keep a moment.");
            return;
        }
        String agent = game.subject().map(AgentInfo::name).orElse("");
        TextField text = Widgets.field("pin-text", "What looked wrong?");
        String question = "Comment on " + NodeIndex.label(subject) + " at tick " + tick
                + (agent.isEmpty() ? "" : ", for " + agent);
        if (!bench.dialogs().askForm(question, "Pin", text, () -> "", text)) {
            return;
        }
        Optional<Path> kept = keptInProject(game, tick);
        Pin pin = new Pin(kept.orElseGet(() -> newFile(game)), tick, agent, "");
        Element now = bench.workspace().follow(subject).orElse(null);
        if (now == null) {
            bench.dialogs().tell("That node is no longer in the file", "Your comment was: " + text.getText());
        } else if (bench.session()
                        .applyKeepingSelection(
                                pin.comment(bench, now, text.getText().strip()))
                        .isPresent()
                && kept.isEmpty()) {
            write(game, pin.recording());
        }
    }

    private Optional<Path> keptInProject(GameState game, long tick) {
        return game.files().entrySet().stream()
                .filter(file -> file.getValue().contains(tick))
                .map(Map.Entry::getKey)
                .filter(file -> file.startsWith(bench.workspace().pathOf("")) && Files.exists(file))
                .findFirst();
    }

    private Path newFile(GameState game) {
        String stem = FOLDER + "/" + Recordings.nameFor(game);
        Path file = bench.workspace().pathOf(stem + Recording.EXTENSION);
        for (int number = 2; !named.add(file) || Files.exists(file); number++) {
            file = bench.workspace().pathOf(stem + "-" + number + Recording.EXTENSION);
        }
        return file;
    }

    private void write(GameState game, Path file) {
        recordings.write(game, file, why -> {
            String detail = why + "\n\nThe comment is kept, but its moment cannot be opened without the recording.";
            if (bench.dialogs()
                    .ask("Could not save the recording", detail, AGAIN, ButtonType.CANCEL)
                    .equals(AGAIN)) {
                write(game, file);
            }
        });
    }
}
