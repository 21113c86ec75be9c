package dev.wits.editor.scoring;

import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import java.util.Optional;
import java.util.function.Supplier;

/** The commands and the styles that the pages of utility selectors and targets share. */
public final class ScoringCommands {
    private ScoringCommands() {}

    public static void install(Workbench bench) {
        bench.theme().addStyles(ScoringCommands.class, "scoring.css");
        PageCommands<ScoringPage<?>> shape = new PageCommands<>(bench.commands(), Slot.SHAPE, () -> front(bench));
        shape.addOn("Move earlier", "Alt+Left", page -> page.placeBeside(-1), BoardPage::moveSelected);
        shape.addOn("Move later", "Alt+Right", page -> page.placeBeside(1), BoardPage::moveSelected);
        shape.in(Slot.PANELS)
                .add("Reset what-if inputs", "", ScoringPage::supposesAnything, ScoringPage::forgetSupposed);
        Supplier<Optional<CurvePanel>> curve =
                () -> front(bench).map(ScoringPage::curvePanel).filter(CurvePanel::hasPoints);
        PageCommands<CurvePanel> points = new PageCommands<>(bench.commands(), Slot.SHAPE, curve);
        points.add("Add point to curve", "", panel -> panel.editor().addPoint());
        points.add("Remove point from curve", "", panel -> panel.editor().removePoint());
    }

    private static Optional<ScoringPage<?>> front(Workbench bench) {
        return bench.page(ScoringPage.class).map(page -> (ScoringPage<?>) page);
    }
}
