package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Layouts;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The panel at the dock's right: what there is to say of a stop, and why the selection runs or does not. */
public final class WhyPanel extends VBox {
    public WhyPanel(Workbench bench, Debugger debugger) {
        Layouts layouts = bench.layouts();
        Button edit = Widgets.button("why-edit", "Edit in the inspector", () -> layouts.show(SidePanel.INSPECTOR));
        edit.setFocusTraversable(false);
        layouts.watch(() -> Widgets.setShown(edit, !layouts.isOpen(SidePanel.INSPECTOR)));
        HBox actions = Widgets.row("why-actions", edit);
        bench.commands().in(Slot.TESTS).stream()
                .filter(command -> command.label().startsWith("Keep as a test"))
                .forEach(keep -> {
                    actions.getChildren().add(keep.button());
                    debugger.watch(keep::refresh);
                    bench.session().watch(keep::refresh);
                });
        getChildren().addAll(new StopCard(bench, debugger), new WhyCard(bench, debugger), actions);
    }
}
