package dev.wits.diagram.machine;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Cards;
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
 * @param inset the room for its work, if that is unfolded
 * @param push how far what is unfolded has moved its right and its bottom edge, and so the states beyond those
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
        Box box,
        Optional<Box> inset,
        Position push)
        implements DiagramItem {
    public static final double RADIUS = 12;

    /** The size of the smallest state. */
    public static final Box SMALLEST = new Box(0, 0, 120, 48);

    static final double HEADING = 36;
    static final double INSET = 16;

    /** The room that the mark of a kind takes, before the text. */
    static final double MARK = 30;

    /** The room that the handle which unfolds it takes, after the text. */
    static final double HANDLE = Cards.FOLD_ROOM - 6;

    private static final double RIM = 7;

    @Override
    public String title() {
        return caption.title();
    }

    /** Returns the part that has its name. */
    public Box heading() {
        double height = inset.map(room -> room.y() - box.y()).orElse(holdsStates ? HEADING : box.height());
        return new Box(box.x(), box.y(), box.width(), height);
    }

    /** Returns the part of that which its caption fills. It stays as it is when the state unfolds. */
    Box card() {
        return new Box(box.x(), box.y(), cardWidth(kind, caption), heading().height());
    }

    /** Returns all that lies above the states inside it. */
    Box top() {
        return inset.map(room -> heading().union(room.grown(InsetRoom.RIM))).orElse(heading());
    }

    @Override
    public Optional<Box> foldHandle() {
        return caption.unfolds() ? Optional.of(Cards.foldHandle(card())) : Optional.empty();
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
                box.x() + StatePlacer.PADDING + StatePlacer.DOT_ROOM,
                box.y()
                        + HEADING
                        + StatePlacer.PADDING
                        + top().height()
                        - heading().height());
    }

    /** Returns the room that a caption needs, with its mark, its handle and its margins. */
    static double cardWidth(StateKind kind, StateCaption caption) {
        double trimmings = 2 * INSET + (kind == StateKind.PLAIN ? 0 : MARK) + (caption.unfolds() ? HANDLE : 0);
        return Math.max(SMALLEST.width(), Grid.even(caption.width() + trimmings));
    }
}
