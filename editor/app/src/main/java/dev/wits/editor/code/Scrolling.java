package dev.wits.editor.code;

import dev.wits.editor.theme.Widgets;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Scrolls a panel to something in it. */
public final class Scrolling {
    static final double MARGIN = 10;

    private Scrolling() {}

    /** Scrolls to a node that may only just have been added. */
    public static void reveal(Node node) {
        reveal(node, MARGIN);
    }

    /** Does the same, and leaves so much room around it. */
    public static void reveal(Node node, double margin) {
        if (node.getScene() != null) {
            // This also styles whatever else has changed. Asking the root would style every node afresh.
            node.applyCss();
            node.getScene().getRoot().layout();
            reveal(node, node.getLayoutBounds(), margin);
        }
    }

    /** Scrolls the nearest scroll pane around a node no further than is needed to show a part of it. */
    static void reveal(Node node, Bounds part, double margin) {
        ScrollPane pane = Widgets.around(node.getParent(), ScrollPane.class).orElse(null);
        if (pane != null) {
            Bounds wanted = pane.getContent().sceneToLocal(node.localToScene(part));
            double visible = pane.getViewportBounds().getHeight();
            double hidden = pane.getContent().getLayoutBounds().getHeight() - visible;
            if (hidden > 0) {
                double top = Math.max(pane.getVvalue() * hidden, wanted.getMaxY() + margin - visible);
                pane.setVvalue(Math.max(0, Math.min(1, Math.min(top, wanted.getMinY() - margin) / hidden)));
            }
        }
    }
}
