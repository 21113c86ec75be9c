package dev.wits.editor.canvas;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;
import javafx.geometry.Point2D;

/** What happens between a press on a canvas and the release. Points are in the diagram's units. */
public interface Drag {
    /** Paints what would happen if it ended at a point. */
    void paint(Brush brush, Point2D at);

    /** Ends it. It is not called if Escape is pressed, the release is off the canvas, or the diagram has changed. */
    void drop(Point2D at);

    /** Ends it where it began, because the mouse never moved. */
    default void click() {}

    /** Returns whether an element is being carried, and so should fade. */
    default boolean carries(Element element) {
        return false;
    }

    /** Makes a handle that does nothing but answer a click. */
    static Drag button(Runnable action) {
        return new Drag() {
            @Override
            public void paint(Brush brush, Point2D at) {}

            @Override
            public void drop(Point2D at) {}

            @Override
            public void click() {
                action.run();
            }
        };
    }

    /** Paints the name of what is carried, beside the pointer. */
    static void ghost(Brush brush, String title, Point2D at) {
        Box ghost = new Box(at.getX() + 14, at.getY() + 14, 28 + TextStyle.TITLE.width(title), 28);
        brush.fill(ghost, 7, Tone.SELECTION.at(0.95));
        brush.outline(ghost, 7, Tone.ACCENT, 1);
        brush.centred(title, ghost, TextStyle.TITLE, Tone.TEXT);
    }
}
