package dev.wits.editor.session;

import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.theme.Theme;
import dev.wits.workspace.Settings;
import dev.wits.workspace.edit.Edit;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a window offers the pages, panels and commands that are installed in it. */
public record Workbench(
        Session session,
        Navigator navigator,
        Overlay overlay,
        Tints tints,
        Theme theme,
        Dialogs dialogs,
        Commands commands,
        Dock dock,
        Settings settings) {
    /** Returns the page in front, if it is of a kind. */
    public <P> Optional<P> page(Class<P> kind) {
        return navigator.current().filter(kind::isInstance).map(kind::cast);
    }

    public void add(Slot slot, Command... added) {
        commands.add(slot, added);
    }

    /** Asks for a name that no definition has yet. */
    public Optional<String> askNewName(String question) {
        return dialogs.askName(
                question, name -> session.outline().named(name).findAny().isPresent() ? "That name is taken." : "");
    }

    /** Goes to the node that games know by a key, or says that it has gone. */
    public void revealNode(String key) {
        session.outline()
                .node(key)
                .ifPresentOrElse(navigator::reveal, () -> session.say("That node is no longer in the project."));
    }

    /** Makes an edit, and brings what it made or moved into view. */
    public void applyAndShow(Edit edit) {
        session.apply(edit).ifPresent(navigator::reveal);
    }

    /** Makes a command that belongs to one kind of page, and is left out of the menus on any other. */
    public <P> Command commandOn(
            Class<P> kind, String label, String shortcut, Predicate<P> possible, Consumer<P> action) {
        return Command.on(label, shortcut, () -> page(kind).filter(possible), action)
                .shownWhile(() -> page(kind).isPresent());
    }
}
