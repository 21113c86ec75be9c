package dev.wits.editor.machine;

import dev.wits.diagram.machine.RoutedArrow;
import dev.wits.diagram.machine.TransitionLabel;
import dev.wits.diagram.paint.Brush;
import dev.wits.editor.canvas.Drag;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.machine.TransitionEdits;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;

/**
 * One end of a transition being dragged to another state.
 *
 * @param nowhere what letting go on the ground means, or "" if nothing
 * @param change makes the edit, given the state, or the machine for the ground
 */
record TransitionEndDrag(MachinePage page, TransitionLabel label, String nowhere, Function<Address, Edit> change)
        implements Drag {
    /** Drags the head of one of its arrows. */
    static TransitionEndDrag head(MachinePage page, TransitionLabel label, Optional<RoutedArrow> arrow) {
        String instead = arrow.map(RoutedArrow::target)
                .map(target -> target.value("Name"))
                .orElse("");
        return new TransitionEndDrag(
                page, label, "", target -> TransitionEdits.retarget(Address.of(label.element()), instead, target));
    }

    /** Drags the end that it leaves from. */
    static TransitionEndDrag tail(MachinePage page, TransitionLabel label) {
        return new TransitionEndDrag(
                page, label, "In any state", source -> TransitionEdits.moveTo(Address.of(label.element()), source));
    }

    private boolean meansMachine(Point2D at) {
        return !nowhere.isEmpty()
                && page.diagram().stateAt(at.getX(), at.getY()).isEmpty();
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        DragPreview.wire(brush, label.box(), at);
        DragPreview.stateUnder(page.diagram(), at).ifPresent(state -> DragPreview.ring(brush, state));
        if (meansMachine(at)) {
            Drag.ghost(brush, nowhere, at);
        }
    }

    @Override
    public void drop(Point2D at) {
        DragPreview.stateUnder(page.diagram(), at)
                .map(state -> Address.of(state.element()))
                .or(() -> meansMachine(at) ? Optional.of(page.subject()) : Optional.empty())
                .map(change)
                .ifPresent(page::apply);
    }

    @Override
    public boolean carries(Element element) {
        return element.equals(label.element());
    }
}
