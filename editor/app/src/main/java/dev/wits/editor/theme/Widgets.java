package dev.wits.editor.theme;

import dev.wits.diagram.paint.Icon;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small pieces that panels are made of. */
public final class Widgets {
    private Widgets() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static void setState(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Shows a node, or hides it and gives up its room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static Label heading(String text) {
        return styled(new Label(text.toUpperCase(Locale.ROOT)), "heading");
    }

    /** Makes a label that takes as many lines as it needs. */
    public static Label paragraph(String text, String style) {
        Label label = styled(new Label(text), style);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Makes what an empty panel shows: what to do next. */
    public static Label placeholder(String text) {
        Label label = paragraph(text, "muted");
        label.setTextAlignment(TextAlignment.CENTER);
        label.setPadding(new Insets(12));
        label.setMouseTransparent(true);
        return label;
    }

    public static HBox header(Label heading, Node... tools) {
        HBox header = styled(new HBox(heading, spacer()), "panel-header");
        header.getChildren().addAll(tools);
        return header;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static Button iconButton(Ikon symbol, String help, Runnable action) {
        Button button = styled(new Button("", new FontIcon(symbol)), "flat");
        button.setTooltip(tooltip(help));
        button.setAccessibleText(help);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Node icon(Icon icon) {
        FontIcon node = new FontIcon(icon.symbol());
        node.setStyle(node.getStyle() + "-fx-icon-size: 16px; -fx-icon-color: " + Theme.cssName(icon.tone()) + ";");
        return node;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(pane, Priority.ALWAYS);
        return pane;
    }

    /** Gives a pane these children without taking out those it keeps, one of which may be being typed in. */
    public static void arrange(Pane pane, List<? extends Node> wanted) {
        List<Node> children = pane.getChildren();
        children.retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (i == children.size() || !children.get(i).equals(wanted.get(i))) {
                children.remove(wanted.get(i));
                children.add(i, wanted.get(i));
            }
        }
    }
}
