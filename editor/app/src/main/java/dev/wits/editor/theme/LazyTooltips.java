package dev.wits.editor.theme;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Tooltips that are made when they are first needed, since each is a window and a panel has dozens. */
public final class LazyTooltips {
    private LazyTooltips() {}

    /** Gives a node a tooltip that says what the supplier then does, or none while that is "". */
    public static void install(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            Tooltip tooltip =
                    (Tooltip) node.getProperties().computeIfAbsent(LazyTooltips.class, key -> Widgets.tooltip(""));
            tooltip.setText(text.get());
            // A list may have scrolled under the pointer by then.
            tooltip.setOnShowing(showing -> tooltip.setText(text.get()));
            Tooltip.uninstall(node, tooltip);
            if (!tooltip.getText().isEmpty()) {
                Tooltip.install(node, tooltip);
            }
        });
        // Typing outdates what it says, and it would cover the suggestions.
        node.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (node.getProperties().get(LazyTooltips.class) instanceof Tooltip tooltip) {
                Tooltip.uninstall(node, tooltip);
                tooltip.hide();
            }
        });
    }
}
