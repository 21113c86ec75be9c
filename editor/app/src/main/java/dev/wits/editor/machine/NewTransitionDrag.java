package dev.wits.editor.machine;

import dev.wits.diagram.machine.StateBox;
import dev.wits.diagram.paint.Brush;
import dev.wits.editor.building.Patterns;
import dev.wits.editor.canvas.Drag;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.machine.TransitionEdits;
import java.util.List;
import javafx.geometry.Point2D;

/** A wire dragged from a state's port: onto a state for a transition, or onto nothing to search for a new state. */
record NewTransitionDrag(MachinePage page, StateBox source) implements Drag {
    /** How far to the right a click on the port puts the new state's middle, which leaves room for a label. */
    private static final double BESIDE = 216;

    @Override
    public void paint(Brush brush, Point2D at) {
        DragPreview.wire(brush, source.port().orElseThrow(), at);
        DragPreview.stateUnder(page.diagram(), at).ifPresent(state -> DragPreview.ring(brush, state));
    }

    @Override
    public void drop(Point2D at) {
        DragPreview.stateUnder(page.diagram(), at)
                .ifPresentOrElse(
                        target -> page.apply(
                                TransitionEdits.connect(Address.of(source.element()), Address.of(target.element()))),
                        () -> search(StatePlacement.at(page, at)));
    }

    @Override
    public void click() {
        Element parent = source.element().parent().orElseThrow();
        search(StatePlacement.in(
                page,
                parent,
                new Point2D(source.box().right() + BESIDE, source.heading().centerY())));
    }

    private void search(StatePlacement landing) {
        Element machine = page.element();
        page.search(new Point2D(landing.box().x(), landing.box().y()), page.palette(), entry -> {
            if (Patterns.isPattern(entry)) {
                page.add(entry);
            } else if (page.element().equals(machine)) {
                page.applyInPlace(
                        TransitionEdits.connectToNew(Address.of(source.element()), landing.add(entry.template())),
                        List.of());
                page.showSelection();
            }
        });
    }
}
