package dev.wits.diagram.machine;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.Optional;

/**
 * A state as it is drawn.
 *
 * @param holdsStates whether others are drawn inside it, under its heading
 * @param isRegion whether it stands directly in a parallel state
 * @param disabled whether it, or a state around it, is commented out
 * @param place what a {@code Layout} block must say for it to stay here: its origin, counted from its parent's
 * @param origin the point of the diagram from which the places of the states inside it count
 */
public record StateBox(
        Element element,
        StateKind kind,
        StateCaption caption,
        boolean holdsStates,
        boolean isRegion,
        boolean disabled,
        Position place,
        Position origin,
        Box box)
        implements DiagramItem {
    public static final double RADIUS = 12;

    /** The size of the smallest state. */
    public static final Box SMALLEST = new Box(0, 0, 120, 48);

    static final double HEADING = 36;
    static final double INSET = 16;

    /** The room that the mark of a kind takes, before the text. */
    static final double MARK = 30;

    private static final double RIM = 7;

    @Override
    public String title() {
        return caption.title();
    }

    /** Returns the part that has its name. */
    public Box heading() {
        return holdsStates ? new Box(box.x(), box.y(), box.width(), HEADING) : box;
    }

    /** The inside of one that holds others is ground, by which the view is dragged. */
    @Override
    public boolean covers(double x, double y) {
        return heading().contains(x, y)
                || (box.contains(x, y) && !box.grown(-RIM).contains(x, y));
    }

    /** Returns the spot from which a transition is dragged. Nothing leaves a final state. */
    public Optional<Box> port() {
        return kind == StateKind.FINAL
                ? Optional.empty()
                : Optional.of(Box.around(box.right(), heading().centerY(), 9));
    }

    /** Returns where the first state to be put inside it goes, if its own corner is to stay where it is. */
    public Box firstRoom() {
        return SMALLEST.moved(
                box.x() + StatePlacer.PADDING + StatePlacer.DOT_ROOM, box.y() + HEADING + StatePlacer.PADDING);
    }

    /** Returns the room that a caption needs, with its mark and its margins. */
    static double widthFor(StateKind kind, StateCaption caption) {
        return caption.width() + 2 * INSET + (kind == StateKind.PLAIN ? 0 : MARK);
    }
}
