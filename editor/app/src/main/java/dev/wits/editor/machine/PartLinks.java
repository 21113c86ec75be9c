package dev.wits.editor.machine;

import dev.wits.editor.canvas.PartLink;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.machine.MachineStates;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** Shows in the inspector what the selected state or transition runs, with links that lead into those nodes. */
final class PartLinks extends VBox {
    private final MachinePage page;
    private final Hyperlink choose;
    private final List<Row> rows;

    /** A part of a state or, for {@link MachineParts#TRANSITION}, the transition's own nodes. */
    private record Row(ElementType part, PartLink link) {}

    PartLinks(MachinePage page) {
        this.page = page;

        rows = List.of(
                row("Runs", MachineParts.DO),
                row("On enter", MachineParts.ON_ENTER),
                row("On exit", Parts.ON_EXIT),
                row("On the way", MachineParts.TRANSITION));
        choose = Widgets.unshrinkable(
                Widgets.link("choose-behaviour", "Choose…", onSelected(state -> MachinePrompts.run(page, state))));

        rows.get(0).link().getChildren().addAll(Widgets.spacer(), choose);
        choose.managedProperty().bind(choose.visibleProperty());
    }

    private Row row(String label, ElementType part) {
        Runnable enter = onSelected(element -> {
            if (element.is(MachineParts.TRANSITION)) {
                page.enter(element);
            } else {
                page.goInto(element, part);
            }
        });
        return new Row(part, new PartLink(label, part.name(), enter));
    }

    private Runnable onSelected(Consumer<Element> action) {
        return () -> page.selection().stream().findFirst().ifPresent(action);
    }

    /** Shows the rows that an element has, and returns whether there are any. */
    boolean show(Element element) {
        List<Node> shown = new ArrayList<>();
        for (Row row : rows) {
            if (row.part().equals(MachineParts.TRANSITION)
                    ? element.is(MachineParts.TRANSITION)
                    : MachineStates.canHave(element, row.part())) {
                row.link().show(element.is(MachineParts.TRANSITION) ? List.of(element) : element.children(row.part()));
                shown.add(row.link());
            }
        }
        choose.setVisible(MachineStates.canRunAnother(element));
        Widgets.arrange(this, shown);
        return !shown.isEmpty();
    }
}
