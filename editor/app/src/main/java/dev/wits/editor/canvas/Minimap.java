package dev.wits.editor.canvas;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.theme.Theme;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;

/**
 * The whole drawing, stretched into a strip above the canvas, while some of it is out of view. Pressing on it brings
 * that part into view.
 */
final class Minimap extends Canvas {
    private static final double WIDTH = 150;
    private static final double HEIGHT = 26;
    private static final double INSET = 3;

    private final CanvasContent drawing;
    private final CanvasBrush pen;

    Minimap(Theme theme, CanvasContent drawing, Consumer<Point2D> centreOn) {
        super(WIDTH, HEIGHT);
        this.drawing = drawing;
        pen = new CanvasBrush(getGraphicsContext2D(), theme);
        setId("minimap");
        setCursor(Cursor.HAND);
        setVisible(false);
        EventHandler<MouseEvent> steer = event -> {
            Box bounds = drawing.bounds();
            centreOn.accept(new Point2D(
                    bounds.x() + (event.getX() - INSET) / across(), bounds.y() + (event.getY() - INSET) / down()));
            event.consume();
        };
        setOnMousePressed(steer);
        setOnMouseDragged(steer);
    }

    private double across() {
        return (WIDTH - 2 * INSET) / Math.max(1, drawing.bounds().width());
    }

    private double down() {
        return (HEIGHT - 2 * INSET) / Math.max(1, drawing.bounds().height());
    }

    /** Shows the drawing with the part that is in view outlined, or hides if that is all of it. */
    void show(Box view) {
        Box bounds = drawing.bounds();
        setVisible(bounds.width() > 0 && !view.holds(bounds));
        if (!isVisible()) {
            return;
        }
        GraphicsContext graphics = pen.graphics();
        graphics.clearRect(0, 0, WIDTH, HEIGHT);
        pen.fill(new Box(0, 0, WIDTH, HEIGHT), 4, Tone.PANEL);
        graphics.save();
        graphics.translate(INSET, INSET);
        graphics.scale(across(), down());
        graphics.translate(-bounds.x(), -bounds.y());
        drawing.sketch(pen, 1 / across(), 1 / down());
        graphics.restore();
        if (view.intersects(bounds)) {
            Box seen = view.overlap(bounds).moved(-bounds.x(), -bounds.y());
            pen.outline(
                    new Box(
                                    INSET + seen.x() * across(),
                                    INSET + seen.y() * down(),
                                    seen.width() * across(),
                                    seen.height() * down())
                            .grown(1.5),
                    2,
                    Tone.MUTED,
                    1);
        }
    }

    /** Rounds boxes to whole pixels of a size and keeps one of each, so that a huge graph is quick to sketch too. */
    static Set<Box> blocksOf(Stream<Box> boxes, double pixelWidth, double pixelHeight) {
        return boxes.map(box -> new Box(
                        pixelWidth * Math.floor(box.x() / pixelWidth), pixelHeight * Math.floor(box.y() / pixelHeight),
                        pixelWidth * Math.max(1, Math.floor(box.width() / pixelWidth)),
                                pixelHeight * Math.max(1, Math.floor(box.height() / pixelHeight))))
                .collect(Collectors.toSet());
    }
}
