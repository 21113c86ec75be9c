package dev.wits.editor.session;

import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.theme.Theme;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.UserSettings;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.form.ProjectOutline;
import java.util.Optional;

/** What a window offers the pages, panels and commands that are installed in it. */
public record Workbench(
        EditorSession session,
        Navigator navigator,
        DebugOverlay overlay,
        Tints tints,
        Theme theme,
        Dialogs dialogs,
        Commands commands,
        Layouts layouts,
        Dock dock,
        UserSettings settings) {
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

    /** Starts on the commands of one kind of page. */
    public <P> PageCommands<P> commandsOn(Class<P> kind, Slot slot) {
        return new PageCommands<>(commands, slot, () -> page(kind));
    }

    public Workspace workspace() {
        return session.workspace();
    }

    public Declarations declarations() {
        return session.declarations();
    }

    public ProjectOutline outline() {
        return session.outline();
    }

    /** Makes a passing remark in the status bar. */
    public void say(String remark) {
        session.say(remark);
    }

    /** Brings into view what an element of an earlier version has become, if it is still there. */
    public void revealLatest(Element earlier) {
        workspace().follow(earlier).ifPresent(navigator::reveal);
    }
}
