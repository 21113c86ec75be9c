package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A graph of any kind, laid out. It never changes, so it can be made on one thread and painted on another. */
public interface Diagram {
    /** Below this scale text cannot be read, and text and curves are what make painting slow. */
    double DETAIL_SCALE = 0.4;

    /** Returns what can be selected. Later pieces lie on top of earlier ones. */
    List<? extends DiagramItem> pieces();

    /** Paints what lies in view. Below {@link #DETAIL_SCALE} it leaves detail out. */
    void paint(Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale);

    /** Paints what a minimap should show under the pieces. */
    default void sketch(Brush brush) {}

    /** Returns the box around all that it paints. */
    default Box bounds() {
        return pieces().stream().map(DiagramItem::extent).reduce(Box::union).orElse(new Box(0, 0, 0, 0));
    }

    /** Returns the room that it leaves in each unfolded element, for another diagram to be painted in. */
    default Map<Element, Box> insets() {
        return Map.of();
    }

    /** Returns the piece to keep in view if the whole does not fit. */
    default Optional<DiagramItem> start() {
        return pieces().stream().findFirst().map(DiagramItem.class::cast);
    }

    default Optional<DiagramItem> pieceAt(double x, double y) {
        return pieces().stream()
                .filter(piece -> piece.covers(x, y))
                .reduce((under, over) -> over)
                .map(DiagramItem.class::cast);
    }

    default Optional<DiagramItem> pieceOf(Element element) {
        return pieces().stream()
                .filter(piece -> piece.element().equals(element))
                .findFirst()
                .map(DiagramItem.class::cast);
    }
}
