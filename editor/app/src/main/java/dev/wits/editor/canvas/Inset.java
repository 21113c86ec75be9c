package dev.wits.editor.canvas;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ShiftedBrush;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** A page that is unfolded inside an element of another. */
final class Inset {
    /** Keeps badges, ports and breakpoints, which stick out of their cards, inside the frame. */
    private static final double MARGIN = 14;

    private static final String EMPTY = "Nothing here yet. Press Space to add to it.";

    private final GraphPage<?> outer;
    private final GraphPage<?> page;
    private Element holder;
    private @Nullable Box room;

    Inset(GraphPage<?> outer, Element holder, GraphPage<?> page) {
        this.outer = outer;
        this.holder = holder;
        this.page = page;
    }

    GraphPage<?> outer() {
        return outer;
    }

    GraphPage<?> page() {
        return page;
    }

    Element holder() {
        return holder;
    }

    /** Returns false if the holder or what it holds has gone. */
    boolean follow(EditorSession session) {
        Optional<Element> latest = session.follow(holder);
        holder = latest.orElse(holder);
        return latest.isPresent() && page.follow();
    }

    /** Returns the width and height that it needs. */
    Box size() {
        Box content =
                page.diagram().pieces().isEmpty() ? new Box(0, 0, TextStyle.DETAIL.width(EMPTY), 20) : page.bounds();
        return new Box(0, 0, Math.ceil(content.width() + 2 * MARGIN), Math.ceil(content.height() + 2 * MARGIN));
    }

    /** Returns where the outer diagram has left room for it, which it has not until it is laid out again. */
    Optional<Box> room() {
        return Optional.ofNullable(room);
    }

    void place(@Nullable Box latest) {
        room = latest;
    }

    /** Returns where the origin of its diagram lies in the outer one. */
    Point2D shift() {
        Box bounds = page.bounds();
        return room == null
                ? Point2D.ZERO
                : new Point2D(Math.rint(room.x() + MARGIN - bounds.x()), Math.rint(room.y() + MARGIN - bounds.y()));
    }

    /** Takes a brush and a view in the outer diagram's units. */
    void paint(Brush brush, Box view, double scale) {
        Box box = room;
        if (box == null || !box.intersects(view)) {
            return;
        }
        boolean takesAdditions = page.isInFocus() && page.selection().isEmpty();
        Cards.well(brush, box, takesAdditions ? Tone.TEXT : Tone.BORDER);
        if (page.diagram().pieces().isEmpty() && page.isCurrent() && scale >= Diagram.DETAIL_SCALE) {
            brush.centred(EMPTY, box, TextStyle.DETAIL, Tone.MUTED);
        }
        Point2D shift = shift();
        page.paint(
                new ShiftedBrush(brush, shift.getX(), shift.getY()), view.moved(-shift.getX(), -shift.getY()), scale);
    }
}
