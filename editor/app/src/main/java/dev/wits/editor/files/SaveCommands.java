package dev.wits.editor.files;

import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.EditorSession;
import dev.wits.workspace.SaveFailure;
import dev.wits.workspace.edit.EditRefused;
import java.util.Optional;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;

/** Saves the project, and asks whenever going on would lose someone's work. */
public record SaveCommands(EditorSession session, Dialogs dialogs) {
    private static final ButtonType OVERWRITE = new ButtonType("Overwrite it", ButtonData.OTHER);
    private static final ButtonType RELOAD = new ButtonType("Discard my edits", ButtonData.LEFT);
    private static final ButtonType SAVE = new ButtonType("Save", ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonData.LEFT);

    /** Returns whether the disk now holds what the editor shows. */
    public boolean save() {
        boolean hadEdits = session.workspace().isDirty();
        Optional<String> lastEdit = session.workspace().undoLabel();
        for (SaveFailure failure : session.workspace().save()) {
            Optional<SaveFailure> left = failure.changedOnDisk() ? settle(failure) : Optional.of(failure);
            left.ifPresent(failed -> dialogs.tell(
                    "Could not save",
                    failed.message() + "\n\nThe file on disk is as it was, and your edits are still here."));
        }
        boolean saved = !session.workspace().isDirty();
        if (!session.workspace().undoLabel().equals(lastEdit)) {
            session.say("Your edits were discarded. Undo brings them back.");
        } else if (hadEdits) {
            session.say(saved ? "Saved." : "Not everything was saved.");
        }
        return saved;
    }

    private Optional<SaveFailure> settle(SaveFailure conflict) {
        String costs = "Overwriting it loses the changes on disk. Discarding your edits loads them instead.";
        ButtonType answer = dialogs.ask(conflict.message(), costs, OVERWRITE, RELOAD, ButtonType.CANCEL);
        if (answer.equals(RELOAD)) {
            try {
                session.workspace().discard(conflict.file());
            } catch (EditRefused refused) {
                dialogs.tell("Could not load the changes", refused.getMessage());
            }
            session.changed();
        }
        return answer.equals(OVERWRITE) ? session.workspace().overwrite(conflict.file()) : Optional.empty();
    }

    /** Returns whether the project may close, having asked about unsaved edits. */
    public boolean mayClose() {
        if (!session.workspace().isDirty()) {
            return true;
        }
        String question = "Save your changes to " + session.workspace().name() + "?";
        ButtonType answer = dialogs.ask(question, "If you don't, they will be lost.", SAVE, DISCARD, ButtonType.CANCEL);
        return answer.equals(DISCARD) || (answer.equals(SAVE) && save());
    }
}
