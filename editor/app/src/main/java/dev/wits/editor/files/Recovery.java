package dev.wits.editor.files;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.theme.Banner;
import dev.wits.workspace.Backup;
import dev.wits.workspace.BackupKeeper;
import dev.wits.workspace.UnsavedEdits;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;

/** Backs up unsaved edits as they are made, and offers back those of an editor that did not close properly. */
public final class Recovery {
    private static final ButtonType RESTORE = new ButtonType("Restore", ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Discard", ButtonData.LEFT);
    private static final ButtonType LATER = new ButtonType("Ask next time", ButtonData.CANCEL_CLOSE);
    private static final int LISTED_FILES = 8;

    private final EditorSession session;
    private final BackupKeeper backups;
    private final Banner banner = new Banner("no-backup", Icon.WARNING);
    private List<UnsavedEdits> kept = List.of();
    private boolean warned;
    private boolean closed;

    /** Make it before any view, so that it hears of an edit even if a view then fails. */
    public Recovery(EditorSession session, Path stateFolder) {
        this.session = session;
        backups = new BackupKeeper(
                stateFolder, session.workspace().location(), failure -> Platform.runLater(() -> warn(stateFolder)));
        session.watch(() -> {
            List<UnsavedEdits> edits = session.workspace().unsaved();
            if (!closed && !edits.equals(kept)) {
                kept = edits;
                backups.keepSoon(edits);
            }
        });
    }

    /** Returns the warning that no backup can be written, which shows itself the first time that happens. */
    public Node banner() {
        return banner;
    }

    private void warn(Path stateFolder) {
        if (!warned) {
            warned = true;
            banner.say(
                    "Unsaved edits would not survive a crash, because " + stateFolder
                            + " cannot be written. Save often.",
                    banner.dismissal());
        }
    }

    /** Asks about each backup that was left behind. */
    public void offer(Dialogs dialogs, Navigator navigator) {
        for (Backup backup : backups.claimAbandoned()) {
            try (backup) {
                backup.read().ifPresent(edits -> offer(backup, edits, dialogs, navigator));
            }
        }
    }

    private void offer(Backup backup, List<UnsavedEdits> all, Dialogs dialogs, Navigator navigator) {
        Workspace workspace = session.workspace();
        List<UnsavedEdits> edits = all.stream()
                .filter(unsaved -> workspace.compareWithDisk(unsaved) != UnsavedEdits.OnDisk.UP_TO_DATE)
                .toList();
        // Restoring over other edits to the same file would lose those, so such a backup waits for another time.
        if (closed || edits.stream().map(UnsavedEdits::file).anyMatch(workspace::isDirty)) {
            return;
        }
        ButtonType answer = edits.isEmpty()
                ? DISCARD
                : dialogs.ask("Restore your unsaved work?", describe(backup, edits), RESTORE, DISCARD, LATER);
        if (answer.equals(DISCARD)) {
            backup.delete();
        } else if (answer.equals(RESTORE)) {
            workspace.restore(edits);
            session.changed();
            if (backups.flush()) {
                backup.delete();
            }
            showFirst(edits, navigator);
            session.say("Restored your unsaved work. It is not saved yet.");
        }
    }

    private void showFirst(List<UnsavedEdits> edits, Navigator navigator) {
        List<String> files = edits.stream().map(UnsavedEdits::file).toList();
        if (navigator
                .current()
                .filter(page -> files.contains(page.subject().file()))
                .isEmpty()) {
            session.outline().definitions().stream()
                    .map(Address::of)
                    .filter(definition -> files.contains(definition.file()))
                    .findFirst()
                    .ifPresent(navigator::reveal);
        }
    }

    private String describe(Backup backup, List<UnsavedEdits> edits) {
        String when = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.UK)
                .format(backup.written().atZone(ZoneId.systemDefault()));
        String files = edits.stream().limit(LISTED_FILES).map(this::describe).collect(Collectors.joining("\n"));
        String more = edits.size() > LISTED_FILES ? "\n…and " + (edits.size() - LISTED_FILES) + " more" : "";
        return "The editor did not close properly. It kept your edits of " + when + ":\n\n" + files + more
                + "\n\nNothing on disk changes until you save.";
    }

    private String describe(UnsavedEdits edits) {
        return "•  " + edits.file()
                + switch (session.workspace().compareWithDisk(edits)) {
                    case NEVER_SAVED -> " (new)";
                    case CHANGED -> " (changed on disk since; you can choose which to keep)";
                    case GONE -> " (deleted from disk since)";
                    case AS_IT_WAS, UP_TO_DATE -> "";
                };
    }

    /** Throws the backup away, for edits that the designer has chosen not to save. */
    public void forget() {
        closed = true;
        backups.keepSoon(List.of());
    }

    /** Stops backing up. Edits that were neither saved nor forgotten are offered to the next editor. */
    public void close() {
        closed = true;
        backups.close();
    }
}
