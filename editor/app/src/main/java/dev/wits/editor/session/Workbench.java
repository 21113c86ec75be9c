package dev.wits.editor.session;

import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.theme.Theme;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.UserSettings;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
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

    /** Adds a command under File › New that asks for a name, gives it to a definition, and opens that. */
    public void offerNew(String noun, String shortcut, ElementTemplate definition) {
        add(Slot.NEW, new Command("New " + noun + "…", shortcut, () -> create(noun, definition)));
    }

    private void create(String noun, ElementTemplate definition) {
        // A new definition is most often a part of the one in front, so it starts on the same blackboard.
        String blackboard = session.selectedDefinition()
                .map(front -> front.value(front.is(Definitions.BLACKBOARD) ? "Name" : "Blackboard"))
                .filter(unused -> Definitions.WITS
                        .inside(definition.tag())
                        .flatMap(type -> type.attribute("Blackboard"))
                        .isPresent())
                .orElse("");
        askNewName("What is the new " + noun + " called?").ifPresent(name -> {
            ElementTemplate named = ElementTemplate.of(definition.tag())
                    .with("Name", name)
                    .with("Blackboard", blackboard)
                    .with(definition.attributes())
                    .withChildren(definition.children().stream());
            applyAndShow(DefinitionEdits.add(session.workspace().fileFor(name), named));
            navigator.current().ifPresent(Page::focus);
        });
    }
}
