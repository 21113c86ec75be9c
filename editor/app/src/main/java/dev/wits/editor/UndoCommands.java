package dev.wits.editor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** The commands that undo and redo. */
final class UndoCommands {
    private static final KeyCombination OTHER_REDO = KeyCombination.valueOf("Shortcut+Y");

    final Command undo;
    final Command redo;
    private final Workbench bench;

    UndoCommands(Workbench bench) {
        this.bench = bench;
        Workspace workspace = bench.workspace();
        undo = new Command(
                "Undo",
                "Shortcut+Z",
                () -> workspace.undoLabel().isPresent(),
                () -> travel("Undid: ", workspace.undoLabel(), workspace.undo()));
        redo = new Command(
                "Redo",
                "Shortcut+Shift+Z",
                () -> workspace.redoLabel().isPresent(),
                () -> travel("Redid: ", workspace.redoLabel(), workspace.redo()));
        bench.add(Slot.HISTORY, undo, redo);
        bench.session().watch(() -> List.of(undo, redo).forEach(Command::refresh));
    }

    /** Text boxes keep histories of their own, but what is typed in them is already in the project's. */
    void claimKeys(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (undo.isShortcut(event) || redo.isShortcut(event) || OTHER_REDO.match(event)) {
                (undo.isShortcut(event) ? undo : redo).run();
                event.consume();
            }
        });
    }

    private void travel(String verb, Optional<String> label, Optional<Address> focus) {
        bench.session().changed();
        focus.ifPresent(bench.navigator()::reveal);
        bench.say(verb + label.orElse(""));
    }
}
