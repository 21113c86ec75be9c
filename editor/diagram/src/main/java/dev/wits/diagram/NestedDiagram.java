package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.ShiftedBrush;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.function.Function;

/** A diagram with others painted in the room that it has left for them, as a picture shows what is unfolded. */
public record NestedDiagram(Diagram outer, List<Inner> inners) implements Diagram {
    /** A diagram whose origin lies so far to the right of and below the outer one's. */
    public record Inner(Diagram diagram, Box room, double right, double down) {}

    @Override
    public List<? extends DiagramItem> pieces() {
        return outer.pieces();
    }

    @Override
    public Box bounds() {
        return outer.bounds();
    }

    @Override
    public void paint(Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale) {
        outer.paint(brush, looks, view, scale);
        for (Inner inner : inners) {
            Cards.well(brush, inner.room(), Tone.BORDER);
            inner.diagram()
                    .paint(
                            new ShiftedBrush(brush, inner.right(), inner.down()),
                            looks,
                            view.moved(-inner.right(), -inner.down()),
                            scale);
        }
    }
}
