package dev.wits.editor;

import dev.wits.workspace.UserSettings;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Two panels, of which one keeps its size as the window's changes. A size that is dragged is remembered. */
final class Split extends SplitPane {
    private static final double LEAST = 40;

    private final UserSettings settings;
    private final boolean sizesFirst;
    private String key = "";
    private DoubleUnaryOperator usual = length -> length / 2;
    private double laidOutAt = -1;

    /** Which panel keeps its size. */
    enum Fixed {
        LEFT,
        RIGHT,
        TOP,
        BOTTOM
    }

    Split(UserSettings settings, Fixed fixed, Region first, Region second) {
        super(first, second);
        this.settings = settings;
        sizesFirst = fixed == Fixed.LEFT || fixed == Fixed.TOP;
        if (fixed == Fixed.TOP || fixed == Fixed.BOTTOM) {
            setOrientation(Orientation.VERTICAL);
            first.setMinSize(0, LEAST);
            second.setMinSize(0, LEAST);
        }
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node target && isDivider(target)) {
                settings.setSize(key, size());
            }
        });
    }

    /**
     * Says under what name its size is remembered.
     *
     * @param usual the size until it has been dragged, given the length of both panels
     */
    Split sized(String name, DoubleUnaryOperator usual) {
        this.key = "panel." + name;
        this.usual = usual;
        resize();
        return this;
    }

    /** Gives the panel its usual size again. */
    void reset() {
        settings.set(key, "");
        resize();
    }

    /** Does so only if it has been dragged too small to show anything. */
    void reveal() {
        if (size() < 2 * LEAST) {
            reset();
        }
    }

    private void resize() {
        laidOutAt = -1;
        requestLayout();
    }

    private boolean isDivider(Node node) {
        Parent parent = node.getParent();
        return node.getStyleClass().contains("split-pane-divider")
                ? equals(parent)
                : parent != null && !equals(parent) && isDivider(parent);
    }

    private double length() {
        return getOrientation() == Orientation.VERTICAL ? getHeight() : getWidth();
    }

    private double size() {
        return length() * (sizesFirst ? getDividerPositions()[0] : 1 - getDividerPositions()[0]);
    }

    @Override
    protected void layoutChildren() {
        // The skin moves the divider when the length changes, so it is put back afterwards.
        super.layoutChildren();
        double length = length();
        if (length > 0 && length != laidOutAt) {
            laidOutAt = length;
            double size = settings.size(key).orElse((int) usual.applyAsDouble(length));
            double share = Math.min(size / length, 0.85);
            setDividerPosition(0, sizesFirst ? share : 1 - share);
            super.layoutChildren();
        }
    }
}
