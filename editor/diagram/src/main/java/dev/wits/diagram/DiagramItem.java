package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.xml.Element;
import java.util.Optional;

/** Something in a diagram that stands for an element, and can be selected. */
public interface DiagramItem {
    Element element();

    /** Returns what it is called on the diagram. */
    String title();

    Box box();

    /** Returns the box around it and its trimmings. */
    default Box extent() {
        return box();
    }

    /** Returns the spot that unfolds and folds it, if it holds a graph of its own. */
    default Optional<Box> foldHandle() {
        return Optional.empty();
    }

    /** Returns whether a click at a point is on it. */
    default boolean covers(double x, double y) {
        return box().contains(x, y);
    }
}
