package dev.wits.editor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.Optional;

/** The commands that undo and redo. */
final class UndoCommands {
    final Command undo;
    final Command redo;
    private final Workbench bench;

    UndoCommands(Workbench bench, Menus menus) {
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
        // Text boxes keep histories of their own, but what is typed in them is already in the project's.
        menus.claim(undo, redo, new Command("Redo", "Shortcut+Y", redo::run));
        bench.session().watch(() -> List.of(undo, redo).forEach(Command::refresh));
    }

    private void travel(String verb, Optional<String> label, Optional<Address> focus) {
        bench.session().changed();
        focus.ifPresent(bench.navigator()::reveal);
        bench.say(verb + label.orElse(""));
    }
}
