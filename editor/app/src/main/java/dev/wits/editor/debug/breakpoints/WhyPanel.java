package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import javafx.scene.layout.VBox;

/** The panel at the dock's right: what there is to say of a stop, and why the selection runs or does not. */
public final class WhyPanel extends VBox {
    public WhyPanel(Workbench bench, Debugger debugger) {
        getChildren().addAll(new StopCard(bench, debugger), new WhyCard(bench, debugger));
        bench.commands().in(Slot.TESTS).stream()
                .filter(command -> command.label().startsWith("Keep as a test"))
                .forEach(keep -> {
                    getChildren().add(Widgets.row("why-actions", keep.button()));
                    debugger.watch(keep::refresh);
                    bench.session().watch(keep::refresh);
                });
    }
}
