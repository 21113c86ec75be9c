package dev.wits.editor.refactor;

import dev.wits.editor.session.Workbench;
import dev.wits.schema.xml.Element;

/** Gives a window the commands that copy, find and reshape while keeping every reference right. */
public final class Refactorings {
    private Refactorings() {}

    public static void install(Workbench bench) {
        bench.theme().addStyles(Refactorings.class, "refactor.css");
        new ClipboardCommands(bench, bench.session()).addCommands();
        new RestructureCommands(bench).addCommands();
        Usages.install(bench);
        new DeleteCommand(bench).addCommands();
    }

    /** Deletes a definition with its layout, asking first if anything else uses it. */
    public static void delete(Workbench bench, Element definition) {
        new DeleteCommand(bench).delete(definition, "Delete", () -> {});
    }
}
