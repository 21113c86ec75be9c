package dev.wits.editor.scoring;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The commands and the styles that the pages of utility selectors and targets share. */
public final class ScoringCommands {
    private ScoringCommands() {}

    public static void install(Workbench bench) {
        bench.theme().addStyles(ScoringCommands.class, "scoring.css");
        bench.add(
                Slot.SHAPE,
                on(
                        bench,
                        "Move earlier",
                        "Alt+Left",
                        page -> page.placeBeside(-1).isPresent(),
                        page -> page.moveSelected(-1)),
                on(
                        bench,
                        "Move later",
                        "Alt+Right",
                        page -> page.placeBeside(1).isPresent(),
                        page -> page.moveSelected(1)),
                onPoints(bench, "Add point to curve", CurveEditor::addPoint),
                onPoints(bench, "Remove point from curve", CurveEditor::removePoint));
        bench.add(
                Slot.PANELS,
                on(bench, "Reset what-if inputs", "", ScoringPage::supposesAnything, ScoringPage::forgetSupposed));
    }

    private static Command onPoints(Workbench bench, String label, Consumer<CurveEditor> action) {
        return on(
                        bench,
                        label,
                        "",
                        page -> true,
                        page -> action.accept(page.curvePanel().editor()))
                .shownWhile(() -> bench.page(ScoringPage.class)
                        .filter(page -> page.curvePanel().hasPoints())
                        .isPresent());
    }

    private static Command on(
            Workbench bench,
            String label,
            String shortcut,
            Predicate<ScoringPage<?>> possible,
            Consumer<ScoringPage<?>> action) {
        return bench.commandOn(ScoringPage.class, label, shortcut, possible::test, action::accept);
    }
}
