package dev.wits.editor.form;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.workspace.edit.ElementTemplate;

/** Gives a window a form for whatever has no other page, and the commands that make and shape forms. */
public final class Forms {
    private Forms() {}

    public static void install(Workbench bench) {
        bench.theme().addStyles(Forms.class, "form.css");
        bench.navigator().register(DefinitionPage::shows, definition -> new DefinitionPage(definition, bench));
        NewDefinitions.offer(bench, "blackboard", "", ElementTemplate.of(Definitions.BLACKBOARD));
        NewDefinitions.offer(bench, "event", "", ElementTemplate.of(Definitions.EVENT_TYPE));
        NewDefinitions.offer(
                bench, "enum", "", ElementTemplate.of(Definitions.ENUM).with("Values", "First, Second"));
        DefinitionCreation creation = new DefinitionCreation(bench, bench.session());

        bench.add(
                Slot.NEW,
                new Command("New archetype…", "", creation::archetype),
                new Command("New game declaration…", "", creation::declaration));
        bench.add(Slot.OPEN, new Command("Project settings", "Shortcut+Comma", creation::settings));
        PageCommands<FormPage> shape = bench.commandsOn(FormPage.class, Slot.SHAPE);
        shape.in(Slot.ADD)
                .add("Add a row…", "Shortcut+I", page -> !page.palette().isEmpty(), FormPage::offerParts);
        shape.addOn("Edit the row", "", FormPage::selectedRow, (page, row) -> row.startTyping());
        shape.addOn("Move up", "Alt+Up", page -> page.placeBeside(-1), FormPage::moveSelected);
        shape.addOn("Move down", "Alt+Down", page -> page.placeBeside(1), FormPage::moveSelected);
    }
}
