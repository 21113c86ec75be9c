package dev.wits.editor;

import dev.wits.editor.theme.Widgets;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The window's three columns. While a game plays, the right one widens and takes in the world. */
final class Panels extends SplitPane {
    private final SplitPane right;
    private final VBox worldPanel;
    private double[] editingSplit = {};
    private double editingEdge;

    /** Each list is a column's two panels, from the top. */
    Panels(double width, List<Region> leftPanels, List<Region> middlePanels, List<Region> rightPanels, Region world) {
        SplitPane left = column(0.38, leftPanels);
        right = column(0.66, rightPanels);
        VBox.setVgrow(world, Priority.ALWAYS);
        VBox.setMargin(world, new Insets(0, 12, 12, 12));
        Label hint = Widgets.styled(new Label("Click an agent to follow it"), "hint");
        worldPanel = new VBox(Widgets.header(Widgets.heading("World"), hint), world);
        left.setMinWidth(160);
        right.setMinWidth(290);
        setResizableWithParent(left, false);
        setResizableWithParent(right, false);
        getItems().addAll(left, column(0.8, middlePanels), right);
        setDividerPositions(Math.min(220, width * 0.145) / width, 1 - Math.min(320, width * 0.24) / width);
    }

    private static SplitPane column(double share, List<Region> panels) {
        panels.forEach(panel -> panel.setMinSize(0, 40));
        SplitPane column = new SplitPane(panels.toArray(Node[]::new));
        column.setOrientation(Orientation.VERTICAL);
        column.setDividerPositions(share);
        return column;
    }

    void setWorldShown(boolean shown) {
        if (shown == right.getItems().contains(worldPanel)) {
            return;
        }
        if (shown) {
            editingSplit = right.getDividerPositions();
            editingEdge = getDividerPositions()[1];
            right.getItems().add(worldPanel);
            right.setDividerPositions(0.338, 0.555);
            setDividerPosition(1, Math.min(editingEdge, 0.745));
        } else {
            right.getItems().remove(worldPanel);
            right.setDividerPositions(editingSplit);
            setDividerPosition(1, editingEdge);
        }
    }
}
