package dev.wits.editor.machine;

import dev.wits.diagram.machine.RoutedArrow;
import dev.wits.diagram.machine.StateBox;
import dev.wits.diagram.machine.TransitionLabel;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.Drag;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.project.GraphLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** The spots by which wires are dragged: each state's port, and the ends and the bends of the selected transition. */
record WireHandles(MachinePage page) {
    private static final double REACH = 8;

    /** How far along its arrow a handle stands, which keeps it off the port that the arrow may touch. */
    private static final double SET_BACK = 18;

    private static final double RADIUS = 5;

    private record Grip(Point2D at, Drag drag) {}

    Optional<Drag> at(Point2D point) {
        return page.diagram().states().stream()
                .filter(state -> state.port()
                        .filter(port -> port.contains(point.getX(), point.getY()))
                        .isPresent())
                .<Drag>map(state -> new NewTransitionDrag(page, state))
                .findFirst()
                .or(() -> grips().stream()
                        .filter(grip -> grip.at().distance(point) <= REACH)
                        .map(Grip::drag)
                        .findFirst());
    }

    void paint(Brush brush) {
        for (StateBox state : page.diagram().states()) {
            if (page.lookOf(state.element()).isInHand()) {
                state.port().ifPresent(port -> Cards.port(brush, port.centerX(), port.centerY()));
            }
        }
        for (Grip grip : grips()) {
            brush.disc(grip.at().getX(), grip.at().getY(), RADIUS, Tone.CANVAS);
            brush.ring(grip.at().getX(), grip.at().getY(), RADIUS, Tone.ACCENT, 2);
        }
    }

    private List<Grip> grips() {
        if (page.selection().size() != 1 || !(page.selectedPiece().orElse(null) instanceof TransitionLabel label)) {
            return List.of();
        }
        List<Grip> grips = new ArrayList<>();
        for (RoutedArrow arrow : label.arrows()) {
            if (arrow.target() != null) {
                grips.add(new Grip(
                        along(arrow.end(), arrow.points().get(arrow.points().size() - 2), label),
                        TransitionEndDrag.head(page, label, Optional.of(arrow))));
            }
        }
        List<GraphLayout.Position> bends = label.course().bends();
        for (int i = 0; i < bends.size(); i++) {
            // The label is the handle of the bend that it stands on.
            if (!bends.get(i).equals(label.course().label())) {
                grips.add(new Grip(new Point2D(bends.get(i).x(), bends.get(i).y()), BendDrag.ofBend(page, label, i)));
            }
        }
        // One that applies in every state has no line before its label.
        Point2D tail = label.arrows().stream()
                .findFirst()
                .filter(arrow -> label.element().isIn(Trait.STATE))
                .map(arrow -> along(arrow.start(), arrow.points().get(1), label))
                .orElse(new Point2D(label.box().x(), label.box().centerY()));
        grips.add(new Grip(tail, TransitionEndDrag.tail(page, label)));
        return grips;
    }

    /** On an arrow as short as a loop, the handle stands nearer the end, so as not to cover the label. */
    private static Point2D along(GraphLayout.Position end, GraphLayout.Position next, TransitionLabel label) {
        Point2D way = new Point2D(next.x() - end.x(), next.y() - end.y());
        double room = label.box().distanceTo(end.x(), end.y()) - RADIUS - 1;
        double distance = Math.min(SET_BACK, Math.min(Math.max(room, RADIUS), way.magnitude()));
        return way.normalize().multiply(distance).add(end.x(), end.y());
    }
}
