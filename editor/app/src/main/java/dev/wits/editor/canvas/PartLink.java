package dev.wits.editor.canvas;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A line for the inspector that says which nodes something runs, and leads into them. */
public final class PartLink extends HBox {
    private final Hyperlink link;

    public PartLink(String label, String part, Runnable enter) {
        link = Widgets.link("edit-" + part, "", enter);
        getStyleClass().add("part-link");
        getChildren().addAll(new Label(label), link);
    }

    public void show(List<Element> parts) {
        List<Element> nodes =
                parts.stream().flatMap(part -> part.nodes().stream()).toList();
        link.setText(
                switch (nodes.size()) {
                    case 0 -> "Add nodes…";
                    case 1 -> NodeIds.label(nodes.get(0));
                    default -> DisplayText.count(nodes.size(), "node");
                });
    }
}
