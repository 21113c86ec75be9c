package dev.wits.editor.code;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;

/** Scrolls a panel to something in it. */
public final class Scrolling {
    private static final double MARGIN = 10;

    private Scrolling() {}

    /** Scrolls to a node that may only just have been added. */
    public static void reveal(Node node) {
        if (node.getScene() != null) {
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            reveal(node, node.getLayoutBounds());
        }
    }

    /** Scrolls the nearest scroll pane around a node no further than is needed to show a part of it. */
    static void reveal(Node node, Bounds part) {
        Parent around = node.getParent();
        while (around != null && !(around instanceof ScrollPane)) {
            around = around.getParent();
        }
        if (around instanceof ScrollPane pane) {
            Bounds wanted = pane.getContent().sceneToLocal(node.localToScene(part));
            double visible = pane.getViewportBounds().getHeight();
            double hidden = pane.getContent().getLayoutBounds().getHeight() - visible;
            if (hidden > 0) {
                double top = Math.max(pane.getVvalue() * hidden, wanted.getMaxY() + MARGIN - visible);
                pane.setVvalue(Math.max(0, Math.min(1, Math.min(top, wanted.getMinY() - MARGIN) / hidden)));
            }
        }
    }
}
