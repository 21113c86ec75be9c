package dev.wits.editor.machine;

import dev.wits.diagram.Words;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.MachineParts;
import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.machine.States;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Shows in the inspector what the selected state or transition runs, with links that lead into those nodes. */
final class PartLinks extends VBox {
    private final MachinePage page;
    private final Hyperlink choose;
    private final List<Row> rows;

    /** A part of a state or, for {@link MachineParts#TRANSITION}, the transition's own nodes. */
    private record Row(ElementType part, Hyperlink link, HBox box) {}

    PartLinks(MachinePage page) {
        this.page = page;
        getStyleClass().add("part-links");
        rows = List.of(
                row("Runs", MachineParts.DO),
                row("On enter", MachineParts.ON_ENTER),
                row("On exit", Parts.ON_EXIT),
                row("On the way", MachineParts.TRANSITION));
        choose = link("choose-behaviour", state -> Choices.run(page, state));
        choose.setText("Choose…");
        choose.setMinWidth(USE_PREF_SIZE);
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        rows.get(0).box().getChildren().addAll(spring, choose);
        choose.managedProperty().bind(choose.visibleProperty());
    }

    private Row row(String label, ElementType part) {
        Hyperlink link = link("edit-" + part.name(), element -> {
            if (element.is("Transition")) {
                page.enter(element);
            } else {
                page.goInto(element, part);
            }
        });
        return new Row(part, link, new HBox(new Label(label), link));
    }

    private Hyperlink link(String id, Consumer<Element> action) {
        Hyperlink link = new Hyperlink();
        link.setId(id);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            link.setVisited(false);
            page.selection().stream().findFirst().ifPresent(action);
        });
        return link;
    }

    /** Shows the rows that an element has, and returns whether there are any. */
    boolean show(Element element) {
        List<Node> shown = new ArrayList<>();
        for (Row row : rows) {
            if (row.part().equals(MachineParts.TRANSITION)
                    ? element.is("Transition")
                    : States.canHave(element, row.part())) {
                row.link().setText(summaryOf(element, row.part()));
                shown.add(row.box());
            }
        }
        choose.setVisible(States.canRunAnother(element));
        Widgets.arrange(this, shown);
        return !shown.isEmpty();
    }

    private static String summaryOf(Element element, ElementType part) {
        List<Element> holders = element.is("Transition") ? List.of(element) : element.children(part.name());
        List<Element> nodes = holders.stream()
                .flatMap(holder -> NodeEdits.nodesIn(holder).stream())
                .toList();
        if (nodes.isEmpty()) {
            return "Add nodes…";
        }
        return nodes.size() == 1 ? Identities.label(nodes.get(0)) : Words.count(nodes.size(), "node");
    }
}
