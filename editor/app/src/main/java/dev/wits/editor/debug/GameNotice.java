package dev.wits.editor.debug;

import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Report;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A strip under the graphs that says when the game has ended, how a reload went, or that it runs other files. */
public final class GameNotice extends HBox {
    private static final int NOTES_SHOWN = 3;

    private final Debugger debugger;
    private final Session session;
    private final Reloader reloader;
    private final Label text = Widgets.paragraph("", "notice");
    private final Button act = Widgets.styled(new Button(), "small");
    private final Button dismiss;
    private final BooleanSupplier save;
    private final Runnable openCopy;
    private Notice notice = Notice.NONE;

    /** The last comparison, which would otherwise be made again for every frame. */
    private List<List<Document>> compared = List.of();

    private boolean runsProject;
    private boolean showsProject;

    /** What to say, and what the button does if it has a label. Without {@code dismissal}, it stays while it is true. */
    private record Notice(
            String text,
            String label,
            Runnable action,
            @Nullable Runnable dismissal) {
        static final Notice NONE = plain("", null);

        static Notice plain(String text, @Nullable Runnable dismissal) {
            return new Notice(text, "", () -> {}, dismissal);
        }
    }

    /**
     * Makes it.
     *
     * @param save saves, and returns whether the disk holds what the editor shows
     * @param openCopy shows the moment with the files that the game ran then
     */
    public GameNotice(Debugger debugger, Session session, Reloader reloader, BooleanSupplier save, Runnable openCopy) {
        this.debugger = debugger;
        this.session = session;
        this.reloader = reloader;
        this.save = save;
        this.openCopy = openCopy;
        dismiss = Widgets.iconButton(
                MaterialDesignC.CLOSE,
                "Dismiss",
                () -> Optional.ofNullable(notice.dismissal()).ifPresent(Runnable::run));
        dismiss.setId("dismiss-notice");
        text.setId("notice");
        act.setId("notice-action");
        act.setMinWidth(USE_PREF_SIZE);
        act.setOnAction(event -> notice.action().run());
        getStyleClass().add("banner");
        getChildren().addAll(text, Widgets.spacer(), act, dismiss);
        debugger.watch(this::refresh);
        session.watch(this::refresh);
    }

    private void refresh() {
        notice = debugger.game().map(this::about).orElseGet(() -> Notice.plain(debugger.ending(), debugger::stop));
        text.setText(notice.text());
        act.setText(notice.label());
        Widgets.setShown(act, !notice.label().isEmpty());
        Widgets.setShown(dismiss, notice.dismissal() != null);
        Widgets.setShown(this, !notice.text().isEmpty());
    }

    private Notice about(GameState game) {
        if (debugger.version().isEmpty()) {
            return Notice.NONE;
        }
        compare(game);
        if (game.kind() == GameState.Kind.LIVE && (game.isPresent() || showsProject)) {
            return aboutLiveGame(game);
        }
        String state = game.kind() == GameState.Kind.ENDED
                ? debugger.ending() + " Its history stays on the timeline until you close it."
                : debugger.footage()
                        .filter(footage -> !footage.damage().isEmpty())
                        .map(footage -> footage.title() + " is incomplete. " + footage.damage())
                        .orElse("");
        Runnable close = game.kind() == GameState.Kind.ENDED ? debugger::stop : null;
        return showsProject
                ? Notice.plain(state, close)
                : new Notice(
                        (state + " At this tick the game ran other files than those shown.").strip(),
                        "Open a copy of them",
                        openCopy,
                        close);
    }

    private void compare(GameState game) {
        List<Document> project = session.workspace().documents();
        List<Document> shown = game.moment().version().documents();
        List<List<Document>> now = List.of(project, debugger.version(), shown);
        if (!now.equals(compared)) {
            compared = now;
            runsProject = Likeness.same(debugger.version(), project);
            showsProject = Likeness.covers(project, shown);
        }
    }

    private Notice aboutLiveGame(GameState game) {
        boolean edited = !runsProject && session.workspace().isDirty();
        Report.Reloaded outcome = reloader.outcome().orElse(null);
        if (reloader.isForeign()) {
            return new Notice(
                    game.name() + " runs another project than this one, so saving does not reload it.",
                    "Open a copy of its files",
                    openCopy,
                    null);
        }
        if (reloader.isWaiting()) {
            boolean midTick = game.stop().filter(stop -> stop.agent() != null).isPresent();
            return Notice.plain(midTick ? "The game takes the saved files when this tick ends." : "", null);
        }
        if (outcome != null && !outcome.accepted()) {
            return Notice.plain(
                    "The game refused the files, and the old version runs on." + listed(outcome.notes()),
                    reloader::dismiss);
        }
        if (edited) {
            return new Notice(
                    "The game is running an older version of this project.", "Save and reload", this::reload, null);
        }
        if (!runsProject) {
            return new Notice("The game's files differ from this project's.", "Reload with these", this::reload, null);
        }
        return outcome == null || outcome.notes().isEmpty()
                ? Notice.NONE
                : Notice.plain(
                        "Reloaded at tick " + outcome.tick() + ". Not everything carried over:"
                                + listed(outcome.notes()),
                        reloader::dismiss);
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
