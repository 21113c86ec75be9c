package dev.wits.editor.form;

import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.form.ProjectOutline;
import java.util.Optional;

/** Makes the definitions that need more than a name to start from. */
record DefinitionCreation(Workbench bench, EditorSession session) {

    /** Starts an archetype on the behaviour in front, or as an extension of the archetype in front. */
    void archetype() {
        Optional<Element> front = session.selectedDefinition();
        Optional<Element> parent = front.filter(found -> found.is(Definitions.ARCHETYPE));
        String base = parent.or(() -> front.filter(ProjectOutline::isBehavior))
                .or(session.outline()::mainBehavior)
                .map(found -> found.value("Name"))
                .orElse("");
        askName("archetype")
                .ifPresent(name -> create(
                        session.workspace().fileFor(name),
                        ElementTemplate.of(Definitions.ARCHETYPE)
                                .with("Name", name)
                                .with(parent.isPresent() ? "Extends" : "Behavior", base)));
    }

    /** Declares something that the game provides, in the file that has its other declarations. */
    void declaration() {
        DeclarationDialog.ask(bench)
                .ifPresent(kind -> askName(DeclarationDialog.nounOf(kind)).ifPresent(name -> {
                    boolean hasType = kind.attributes().stream()
                            .anyMatch(attribute -> attribute.namespace() == Namespace.VALUE_TYPE);
                    String file = session.outline().definitions().stream()
                            .filter(other -> other.has(Trait.GAME_CODE))
                            .map(other -> other.source().name())
                            .findFirst()
                            .orElseGet(() -> session.workspace().fileFor("palette"));
                    create(file, ElementTemplate.of(kind).with("Name", name).with("Type", hasType ? "Float" : ""));
                }));
    }

    /** Opens the project's settings, which are made first if it has none. */
    void settings() {
        session.outline()
                .definitions(Definitions.PROJECT)
                .findFirst()
                .ifPresentOrElse(
                        settings -> bench.navigator().open(Address.of(settings)),
                        () -> create(session.workspace().fileFor("project"), ElementTemplate.of(Definitions.PROJECT)));
    }

    private Optional<String> askName(String noun) {
        return bench.askNewName("What is the new " + noun + " called?");
    }

    private void create(String file, ElementTemplate definition) {
        session.apply(DefinitionEdits.add(file, definition)).ifPresent(bench.navigator()::open);
    }
}
