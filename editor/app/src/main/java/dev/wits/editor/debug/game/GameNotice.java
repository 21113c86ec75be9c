package dev.wits.editor.debug.game;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.Banner;
import dev.wits.protocol.history.FileComparison;
import dev.wits.protocol.message.Report;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** A strip under the graphs that says when the game has ended, how a reload went, or that it runs other files. */
public final class GameNotice {
    private static final int NOTES_SHOWN = 3;

    private final Debugger debugger;
    private final EditorSession session;
    private final Reloader reloader;
    private final Banner banner = new Banner("notice", new Icon(MaterialDesignI.INFORMATION_OUTLINE, Tone.ATTENTION));
    private final BooleanSupplier save;
    private final Runnable openCopy;
    private final Runnable restart;

    /** The last comparison, which would otherwise be made again for every frame. */
    private List<List<Document>> compared = List.of();

    private boolean runsProject;
    private boolean showsProject;

    /**
     * Makes it.
     *
     * @param save saves, and returns whether the disk holds what the editor shows
     * @param openCopy shows the snapshot with the files that the game ran then
     */
    public GameNotice(
            Debugger debugger,
            EditorSession session,
            Reloader reloader,
            BooleanSupplier save,
            Runnable openCopy,
            Runnable restart) {
        this.restart = restart;
        this.debugger = debugger;
        this.session = session;
        this.reloader = reloader;
        this.save = save;
        this.openCopy = openCopy;

        debugger.watch(this::refresh);
        session.watch(this::refresh);
    }

    public Node banner() {
        return banner;
    }

    private void refresh() {
        debugger.game()
                .ifPresentOrElse(
                        this::tellOf, () -> banner.say(debugger.ending(), Banner.action("Dismiss", debugger::stop)));
    }

    private void tellOf(GameState game) {
        if (debugger.version().isEmpty()) {
            banner.hide();
            return;
        }
        compare(game);
        if (game.kind() == GameState.Kind.LIVE && (game.isPresent() || showsProject)) {
            tellOfLiveGame(game);
            return;
        }
        String text = debugger.footage()
                .filter(footage -> !footage.damage().isEmpty())
                .map(footage -> footage.title() + " is incomplete. " + footage.damage())
                .orElse("");
        List<Action> actions = new ArrayList<>();
        if (game.kind() == GameState.Kind.ENDED && !debugger.ending().isEmpty()) {
            text = debugger.ending() + " Its history stays on the timeline until you close it.";
            actions.add(Banner.action("Close history", debugger::closeHistory));
        }
        if (!showsProject) {
            text += " At this tick the game ran other files than those shown.";
            actions.add(0, Banner.action("Open a copy of them", openCopy));
        }
        banner.say(text.strip(), actions.toArray(Action[]::new));
    }

    private void compare(GameState game) {
        List<Document> project = session.documents();
        List<Document> shown = game.snapshot().version().documents();
        List<List<Document>> now = List.of(project, debugger.version(), shown);
        if (!now.equals(compared)) {
            compared = now;
            runsProject = FileComparison.same(debugger.version(), project);
            showsProject = FileComparison.covers(project, shown);
        }
    }

    private void tellOfLiveGame(GameState game) {
        Report.Reloaded outcome = reloader.outcome().orElse(null);
        Action dismiss = Banner.action("Dismiss", reloader::dismiss);
        if (reloader.isForeign()) {
            banner.say(
                    game.name() + " runs another project than this one, so saving does not reload it.",
                    Banner.action("Open a copy of its files", openCopy));
        } else if (reloader.isWaiting()) {
            boolean midTick = game.stop().filter(stop -> stop.agent() != null).isPresent();
            banner.say(midTick ? "The game takes the saved files when this tick ends." : "");
        } else if (outcome != null && !outcome.accepted()) {
            banner.say("The game refused the files, and the old version runs on." + listed(outcome.notes()), dismiss);
        } else if (!debugger.controls().needsRestart().isEmpty()) {
            String text = "The game needs a restart to show this."
                    + listed(debugger.controls().needsRestart());
            banner.say(text, debugger.isGuest() ? new Action[0] : new Action[] {Banner.action("Restart", restart)});
        } else if ((!runsProject && session.workspace().isDirty()) || reloader.hasUnsavedLevel()) {
            banner.say(
                    "The game is running an older version of this project.",
                    Banner.action("Save and reload", this::reload));
        } else if (!runsProject) {
            banner.say(
                    "The game's files differ from this project's.", Banner.action("Reload with these", this::reload));
        } else if (outcome != null && !outcome.notes().isEmpty()) {
            banner.say(
                    "Reloaded at tick " + outcome.tick() + ". Not everything carried over:" + listed(outcome.notes()),
                    dismiss);
        } else {
            banner.hide();
        }
    }

    private void reload() {
        reloader.saveAndSend(save);
    }

    private static String listed(List<String> notes) {
        int more = notes.size() - NOTES_SHOWN;
        return notes.stream().limit(NOTES_SHOWN).map(note -> "\n" + note).collect(Collectors.joining())
                + (more > 0 ? "\n… and " + more + " more, in the log." : "");
    }
}
