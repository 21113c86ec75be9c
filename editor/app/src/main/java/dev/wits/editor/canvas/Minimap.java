package dev.wits.editor.canvas;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** The whole drawing in a corner of the canvas, while some of it is out of view. */
record Minimap(CanvasContent drawing) {
    /** About as many as the minimap has pixels across. */
    private static final int GRAINS = 128;

    private static final double WIDTH = 140;
    private static final double HEIGHT = 80;
    private static final double INSET = 12;

    boolean isNeeded(Box view) {
        Box bounds = drawing.bounds();
        return bounds.width() > 0
                && !(view.contains(bounds.x(), bounds.y()) && view.contains(bounds.right(), bounds.bottom()));
    }

    Box frame(Region canvas) {
        return new Box(canvas.getWidth() - WIDTH - INSET, canvas.getHeight() - HEIGHT - INSET, WIDTH, HEIGHT);
    }

    Point2D toDiagram(Region canvas, double x, double y) {
        Box frame = frame(canvas);
        return new Point2D(x - frame.centerX(), y - frame.centerY())
                .multiply(1 / scale())
                .add(drawing.bounds().centerX(), drawing.bounds().centerY());
    }

    private double scale() {
        return Math.min(
                (WIDTH - INSET) / drawing.bounds().width(),
                (HEIGHT - INSET) / drawing.bounds().height());
    }

    void paint(CanvasBrush pen, Region canvas, Box view) {
        Box frame = frame(canvas);
        pen.fill(frame, 6, Tone.PANEL.at(0.92));
        pen.outline(frame, 6, Tone.BORDER, 1);
        GraphicsContext graphics = pen.graphics();
        Box bounds = drawing.bounds();
        graphics.save();
        graphics.translate(frame.centerX(), frame.centerY());
        graphics.scale(scale(), scale());
        graphics.translate(-bounds.centerX(), -bounds.centerY());
        drawing.sketch(pen);
        Box room = bounds.grown(3 / scale());
        if (view.intersects(room)) {
            pen.outline(view.overlap(room), 0, Tone.MUTED, 1 / scale());
        }
        graphics.restore();
    }

    /** Paints pieces as bare blocks. Those within a grain are painted as that grain, once, so a huge graph is quick too. */
    static void sketch(Brush brush, List<? extends DiagramItem> pieces, Box bounds, Predicate<DiagramItem> isActive) {
        double grain = Math.max(bounds.width(), bounds.height()) / GRAINS;
        Set<Box> plain = new LinkedHashSet<>();
        Set<Box> active = new LinkedHashSet<>();
        for (DiagramItem piece : pieces) {
            Box box = piece.box();
            Box block = box.width() < grain
                    ? new Box(grain * Math.floor(box.x() / grain), grain * Math.floor(box.y() / grain), grain, grain)
                    : box;
            (isActive.test(piece) ? active : plain).add(block);
        }
        plain.forEach(block -> brush.fill(block, 0, Tone.WIRE.at(0.75)));
        active.forEach(block -> brush.fill(block, 0, Tone.ACCENT));
    }
}
