package dev.wits.editor.frame;

import dev.wits.editor.session.Layouts;
import dev.wits.editor.theme.Widgets;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Two panels, of which one keeps its size as the window's changes. Either gives up its room while it is not managed. A
 * SplitPane would have to take a panel out for that, and would move its divider with every resize.
 */
final class Split extends Region {
    private static final double LEAST_WIDTH = 200;
    private static final double LEAST_HEIGHT = 90;
    private static final double LINE = 1;

    /** How far to either side of its line the divider can be grabbed. */
    private static final double REACH = 3;

    private final Layouts layouts;
    private final Layouts.Size key;
    private final DoubleUnaryOperator usual;
    private final Region first;
    private final Region second;
    private final Region divider = Widgets.styled(new Region(), "divider");
    private final boolean sideBySide;
    private final boolean sizesFirst;

    /**
     * Makes it.
     *
     * @param sized the side of the panel that keeps its size
     * @param usual that size until it has been dragged, given the length of both panels
     */
    Split(Layouts layouts, Layouts.Size key, Side sized, DoubleUnaryOperator usual, Region first, Region second) {
        this.layouts = layouts;
        this.key = key;
        this.usual = usual;
        this.first = first;
        this.second = second;
        sideBySide = sized.isVertical();
        sizesFirst = sized == Side.LEFT || sized == Side.TOP;
        divider.getStyleClass().add(sideBySide ? "upright" : "level");
        divider.setCursor(sideBySide ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        divider.setPickOnBounds(true);
        divider.setOnMouseDragged(this::drag);
        divider.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                layouts.forgetSize(key);
                requestLayout();
            }
        });
        divider.visibleProperty().bind(first.managedProperty().and(second.managedProperty()));
        managedProperty().bind(first.managedProperty().or(second.managedProperty()));
        visibleProperty().bind(managedProperty());
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(first, second, divider);
        layouts.watch(this::requestLayout);
    }

    private void drag(MouseEvent event) {
        Point2D pointer = sceneToLocal(event.getSceneX(), event.getSceneY());
        double along = sideBySide ? pointer.getX() : pointer.getY();
        layouts.setSize(key, fitted(sizesFirst ? along : room() - along));
        requestLayout();
    }

    private double room() {
        return (sideBySide ? getWidth() : getHeight()) - LINE;
    }

    private double fitted(double size) {
        double least = Math.min(sideBySide ? LEAST_WIDTH : LEAST_HEIGHT, room() / 2);
        return Math.rint(Math.max(least, Math.min(size, room() - least)));
    }

    @Override
    protected void layoutChildren() {
        if (!divider.isVisible()) {
            place(first.isManaged() ? first : second, 0, room() + LINE);
            return;
        }
        double size = fitted(layouts.size(key).orElse((int) usual.applyAsDouble(room())));
        double line = sizesFirst ? size : room() - size;
        place(first, 0, line);
        place(divider, line - REACH, LINE + 2 * REACH);
        place(second, line + LINE, room() - line);
    }

    private void place(Region part, double start, double length) {
        if (sideBySide) {
            part.resizeRelocate(start, 0, length, getHeight());
        } else {
            part.resizeRelocate(0, start, getWidth(), length);
        }
    }
}
