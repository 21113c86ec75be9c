package dev.wits.editor.scoring;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.editor.canvas.Drag;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/** A press on a port, which searches for something to add: under the port, or wherever its wire is let go. */
record PortDrag(ScoringDiagram.Port port, Consumer<Point2D> search) implements Drag {
    @Override
    public void paint(Brush brush, Point2D at) {
        brush.line(port.x(), port.y(), at.getX(), at.getY(), Tone.ACCENT, 2);
        brush.disc(at.getX(), at.getY(), 4, Tone.ACCENT);
    }

    @Override
    public void drop(Point2D at) {
        search.accept(at);
    }

    @Override
    public void click() {
        search.accept(new Point2D(port.x(), port.y() + 14));
    }
}
