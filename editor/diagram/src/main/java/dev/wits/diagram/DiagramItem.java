package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.xml.Element;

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

    /** Returns whether a click at a point is on it. */
    default boolean covers(double x, double y) {
        return box().contains(x, y);
    }
}
