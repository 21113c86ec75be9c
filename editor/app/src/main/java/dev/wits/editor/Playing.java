package dev.wits.editor;

import dev.wits.diagram.Words;
import dev.wits.diagram.paint.Icon;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Banner;
import dev.wits.workspace.form.Diagnosis;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;

/** What Play does before a game starts: it saves, and refuses while there are errors. */
final class Playing {
    private final Workbench bench;
    private final Debugger debugger;
    private final BooleanSupplier save;
    private final Tab problems;
    private final Banner banner = new Banner("cannot-play", Icon.ERROR);

    /** {@code save} returns whether the disk holds what the editor shows. */
    Playing(Workbench bench, Debugger debugger, BooleanSupplier save, Tab problems) {
        this.bench = bench;
        this.debugger = debugger;
        this.save = save;
        this.problems = problems;
        bench.session().watch(() -> {
            if (banner.isVisible()) {
                showErrors();
            }
        });
    }

    Node banner() {
        return banner;
    }

    void play() {
        if (!save.getAsBoolean()) {
            return;
        }
        bench.session().whenChecked(diagnosis -> {
            if (diagnosis.hasErrors()) {
                showErrors();
                bench.dock().show(problems);
                bench.session().say("The game cannot start until the errors under Problems are mended.");
            } else {
                bench.session().say("");
                debugger.play(diagnosis.project().files());
            }
        });
    }

    private List<Diagnosis.Entry> errors() {
        return bench.session().diagnosis().entries().stream()
                .filter(entry -> entry.finding().isError())
                .toList();
    }

    private void showErrors() {
        List<Diagnosis.Entry> errors = errors();
        if (errors.isEmpty()) {
            banner.hide();
            return;
        }
        banner.show(
                "The game cannot start: the project has " + Words.count(errors.size(), "error") + ".",
                Banner.button(errors.size() == 1 ? "Show it" : "Show the first", () -> show(errors.get(0))),
                banner.dismissButton());
    }

    private void show(Diagnosis.Entry error) {
        if (error.element().path().isEmpty()) {
            bench.navigator()
                    .showText(error.finding().file(), error.finding().location().offset());
        } else {
            bench.navigator().reveal(error.element());
        }
    }
}
