package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.scenario.MapBackground;
import dev.wits.editor.canvas.GraphCanvas;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Point2D;

/** Keeps a level whole in the middle of its canvas, however large it is, until the designer pans or zooms. */
final class FitToLevel {
    /** A small level is enlarged, since its cells are what is aimed at. */
    private static final double LARGEST_SCALE = 1.5;

    private static final double MARGIN = 26;

    private final ScenarioPage page;
    private final GraphCanvas canvas;
    private List<Integer> levelSize = List.of();

    /** Where the first two cells lay on the canvas once it was framed, which tells both the pan and the zoom. */
    private List<Point2D> framed = List.of();

    FitToLevel(ScenarioPage page) {
        this.page = page;
        this.canvas = page.canvas();
        // The canvas is in the middle of being laid out.
        canvas.layoutBoundsProperty().addListener(unused -> Platform.runLater(this::keepFramed));
    }

    /** Hears of a new diagram. One whose level has another size is framed afresh. */
    void show(MapBackground ground) {
        List<Integer> size = List.of(ground.width(), ground.height());
        if (!size.equals(levelSize)) {
            levelSize = size;
            framed = List.of();
            keepFramed();
        }
    }

    private void keepFramed() {
        boolean movedByHand = !framed.isEmpty() && !framed.equals(landmarks());
        if (levelSize.isEmpty() || movedByHand || Math.min(canvas.getWidth(), canvas.getHeight()) <= 2 * MARGIN) {
            return;
        }
        Box bounds = page.diagram().bounds();
        double across = (canvas.getWidth() - 2 * MARGIN) / bounds.width();
        double down = (canvas.getHeight() - 2 * MARGIN) / bounds.height();
        canvas.zoom(Math.min(LARGEST_SCALE, Math.min(across, down)) / canvas.scale());
        Point2D middle = canvas.toCanvas(bounds.centerX(), bounds.centerY());
        canvas.pan(canvas.getWidth() / 2 - middle.getX(), canvas.getHeight() / 2 - middle.getY());
        framed = landmarks();
    }

    private List<Point2D> landmarks() {
        return List.of(canvas.toCanvas(0, 0), canvas.toCanvas(MapBackground.CELL, 0));
    }
}
