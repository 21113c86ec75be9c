package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The machine or one of its states, while it is being laid out. */
final class LayoutState {
    final Element element;
    final StateKind kind;
    final @Nullable LayoutState parent;
    final List<LayoutState> children = new ArrayList<>();
    final StateCaption caption;

    /** Whether it, or a state around it, is commented out. */
    final boolean disabled;

    /** Its outline, counted from its own origin. */
    Box shape = new Box(0, 0, 0, 0);

    /** Its origin, counted from its parent's. This is what a {@code Layout} block keeps. */
    Position place = new Position(0, 0);

    /** How much wider and taller it is drawn, for what is unfolded in it at any depth. */
    Position growth = new Position(0, 0);

    /** How far from its place it is drawn, for what is unfolded beside it. */
    Position pushed = new Position(0, 0);

    /** The room under its heading for its own work, or 0 while that is folded. */
    double insetHeight;

    LayoutState(Element element, @Nullable LayoutState parent, Declarations declarations) {
        this.element = element;
        this.parent = parent;
        kind = StateKind.of(element).orElse(StateKind.PLAIN);
        disabled = parent != null && (parent.disabled || element.isDisabled());
        for (Element child : element.children()) {
            if (kind.canHoldStates() && StateKind.of(child).isPresent()) {
                children.add(new LayoutState(child, this, declarations));
            }
        }
        caption = StateCaption.of(element, kind, !children.isEmpty(), declarations);
    }

    static List<Element> elementsOf(List<LayoutState> states) {
        return states.stream().map(state -> state.element).toList();
    }

    boolean isMachine() {
        return parent == null;
    }

    /** Returns the states inside it at any depth, in written order. */
    Stream<LayoutState> inside() {
        return children.stream().flatMap(child -> Stream.concat(Stream.of(child), child.inside()));
    }

    /** Returns what it stands in, from its parent out to the machine. */
    Stream<LayoutState> around() {
        return parent == null ? Stream.empty() : Stream.concat(Stream.of(parent), parent.around());
    }

    /** Returns the child that is, or holds, a state. */
    Optional<LayoutState> childTowards(LayoutState state) {
        if (state.parent == null) {
            return Optional.empty();
        }
        return equals(state.parent) ? Optional.of(state) : childTowards(state.parent);
    }

    /** Returns its outline, counted from its parent's origin. */
    Box placed() {
        return shape.moved(place.x(), place.y());
    }

    /** Moves it so that its outline has the same corner as a box. */
    void moveTo(Box box) {
        place = new Position(Grid.snap(box.x() - shape.x()), Grid.snap(box.y() - shape.y()));
    }

    /** Returns its origin on the diagram. */
    Position origin() {
        Position from = parent == null ? new Position(0, 0) : parent.origin();
        double inset = parent == null ? 0 : parent.insetHeight;
        return new Position(from.x() + place.x() + pushed.x(), from.y() + place.y() + pushed.y() + inset);
    }

    /** Returns it as it is drawn. */
    StateBox drawn() {
        Position origin = origin();
        Box box = new Box(
                origin.x() + shape.x(),
                origin.y() + shape.y(),
                shape.width() + growth.x(),
                shape.height() + growth.y());
        double top = box.y() + (children.isEmpty() ? shape.height() : StateBox.HEADING);
        Box inset = new Box(box.x() + InsetRoom.RIM, top, box.width() - 2 * InsetRoom.RIM, insetHeight - InsetRoom.RIM);
        return new StateBox(
                element,
                kind,
                caption,
                !children.isEmpty(),
                parent != null && parent.kind == StateKind.PARALLEL && !kind.isHistory(),
                disabled,
                place,
                origin,
                box,
                insetHeight > 0 ? Optional.of(inset) : Optional.empty(),
                new Position(pushed.x() + growth.x(), pushed.y() + growth.y()));
    }
}
