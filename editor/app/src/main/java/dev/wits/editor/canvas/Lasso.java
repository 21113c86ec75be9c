package dev.wits.editor.canvas;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.workspace.edit.Address;
import java.util.List;
import javafx.geometry.Point2D;

/** A box dragged over the canvas, which selects what it touches but not what it lies wholly inside. */
record Lasso(GraphPage<?> page, EditorSession session, Point2D from) implements Drag {
    private Box upTo(Point2D at) {
        return Box.between(from.getX(), from.getY(), at.getX(), at.getY());
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        brush.fill(upTo(at), 0, Tone.ACCENT.at(0.1));
        brush.outline(upTo(at), 0, Tone.ACCENT, 1 / page.canvas().scale());
    }

    @Override
    public void drop(Point2D at) {
        Box box = upTo(at);
        List<Address> caught = page.diagram().pieces().stream()
                .filter(piece -> piece.box().intersects(box))
                .filter(piece ->
                        !piece.box().contains(box.x(), box.y()) || !piece.box().contains(box.right(), box.bottom()))
                .map(piece -> Address.of(piece.element()))
                .toList();
        session.select(caught.isEmpty() ? List.of(page.subject()) : caught);
    }
}
