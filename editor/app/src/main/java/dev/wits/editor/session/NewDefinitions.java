package dev.wits.editor.session;

import dev.wits.editor.session.Commands.Slot;
import dev.wits.program.catalogue.Definitions;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.ElementTemplate;

/** The commands that make a definition from a template. */
public final class NewDefinitions {
    private NewDefinitions() {}

    /** Adds a command under File › New that asks for a name, gives it to a definition, and opens that. */
    public static void offer(Workbench bench, String noun, String shortcut, ElementTemplate definition) {
        bench.add(Slot.NEW, new Command("New " + noun + "…", shortcut, () -> create(bench, noun, definition)));
    }

    private static void create(Workbench bench, String noun, ElementTemplate definition) {
        // A new definition is most often a part of the one in front, so it starts on the same blackboard.
        String blackboard = bench.session()
                .selectedDefinition()
                .map(front -> front.value(front.is(Definitions.BLACKBOARD) ? "Name" : "Blackboard"))
                .filter(unused -> Definitions.WITS
                        .inside(definition.tag())
                        .flatMap(type -> type.attribute("Blackboard"))
                        .isPresent())
                .orElse("");
        bench.askNewName("What is the new " + noun + " called?").ifPresent(name -> {
            ElementTemplate named = ElementTemplate.of(definition.tag())
                    .with("Name", name)
                    .with("Blackboard", blackboard)
                    .with(definition.attributes())
                    .withChildren(definition.children().stream());
            bench.applyAndShow(DefinitionEdits.add(bench.workspace().fileFor(name), named));
            bench.navigator().current().ifPresent(Page::focus);
        });
    }
}
