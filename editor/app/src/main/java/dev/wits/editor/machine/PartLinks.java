package dev.wits.editor.machine;

import dev.wits.editor.canvas.PartLink;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.RepeatEdits;
import dev.wits.workspace.machine.MachineStates;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** Shows in the inspector what the selected state or transition runs, with links that lead into those nodes. */
final class PartLinks extends VBox {
    private final MachinePage page;
    private final Hyperlink choose;
    private final CheckBox repeat = new CheckBox("Repeat");
    private final List<Row> rows;

    /** A part of a state or, for {@link MachineParts#TRANSITION}, the transition's own nodes. */
    private record Row(ElementType part, PartLink link) {}

    PartLinks(MachinePage page) {
        this.page = page;

        rows = List.of(
                row("Runs", MachineParts.DO),
                row(Parts.SENSORS.name(), Parts.SENSORS),
                row("On enter", MachineParts.ON_ENTER),
                row("On exit", Parts.ON_EXIT),
                row("On the way", MachineParts.TRANSITION));
        choose = Widgets.unshrinkable(
                Widgets.link("choose-behaviour", "Choose…", onSelected(state -> MachinePrompts.run(page, state))));

        rows.get(0).link().getChildren().addAll(Widgets.spacer(), choose);
        choose.managedProperty().bind(choose.visibleProperty());
        repeat.setId("repeat-work");
        LazyTooltips.install(
                repeat, () -> MachineParts.DO.attribute("Repeat").orElseThrow().help());
        repeat.setPadding(new Insets(4, 0, 4, 0));
        repeat.setOnAction(event -> page.inspected()
                .child(MachineParts.DO)
                .ifPresent(work -> page.applyKeepingSelection(RepeatEdits.setRepeats(work, repeat.isSelected()))));
    }

    private Row row(String label, ElementType part) {
        Runnable enter = onSelected(element -> {
            if (element.is(MachineParts.TRANSITION)) {
                page.enter(element);
            } else {
                page.open(element, part);
            }
        });
        return new Row(part, new PartLink(label, part.name(), enter));
    }

    private Runnable onSelected(Consumer<Element> action) {
        return () -> action.accept(page.inspected());
    }

    /** Shows the rows that an element has, and returns whether there are any. */
    boolean show(Element element) {
        List<Node> shown = new ArrayList<>();
        for (Row row : rows) {
            if (row.part().equals(MachineParts.TRANSITION)
                    ? element.is(MachineParts.TRANSITION)
                    : ElementQueries.canHold(element, row.part())) {
                row.link().show(element.is(MachineParts.TRANSITION) ? List.of(element) : element.children(row.part()));
                shown.add(row.link());
            }
        }
        if (element.is(MachineParts.STATE) && element.child(MachineParts.DO).isPresent()) {
            repeat.setSelected(RepeatEdits.repeats(element));
            shown.add(1, repeat);
        }
        choose.setVisible(MachineStates.canRunAnother(element));
        Widgets.arrange(this, shown);
        return !shown.isEmpty();
    }
}
