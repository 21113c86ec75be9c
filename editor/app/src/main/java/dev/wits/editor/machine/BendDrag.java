package dev.wits.editor.machine;

import dev.wits.diagram.machine.ArrowCourse;
import dev.wits.diagram.machine.RoutedArrow;
import dev.wits.diagram.machine.TransitionLabel;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.Drag;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.project.GraphLayout.Bends;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;

/**
 * A transition's label, its line or one of its bends being dragged. Let go on the ground, it bends the arrow through there.
 *
 * @param bent gives the arrow's course for a point
 * @param onState what the drag is while it is over a state
 */
record BendDrag(MachinePage page, TransitionLabel label, Function<Position, ArrowCourse> bent, Drag onState)
        implements Drag {
    /** Drags a transition by a point of its label or its line. On a state, that becomes its target. */
    static BendDrag from(MachinePage page, TransitionLabel label, Point2D grabbed) {
        ArrowCourse course = label.course();
        Optional<RoutedArrow> arrow = label.arrows().stream().findFirst();
        Drag retarget = TransitionEndDrag.head(page, label, arrow);
        Position grip = new Position(grabbed.getX(), grabbed.getY());
        if (label.box().contains(grip.x(), grip.y()) && label.farTargets().isEmpty()) {
            double right = course.label().x() - grip.x();
            double down = course.label().y() - grip.y();
            return new BendDrag(
                    page, label, at -> course.withLabelAt(new Position(at.x() + right, at.y() + down)), retarget);
        }
        // An arrow that ends at its label, or begins there, has no other bend.
        Function<Position, ArrowCourse> bent = arrow.filter(line -> line.target() != null
                        && course.source().has(Trait.STATE)
                        && course.bends().size() < Bends.MOST
                        && line.covers(grip.x(), grip.y()))
                .map(line -> (int) course.bends().stream()
                        .filter(bend -> line.distanceAlong(bend) < line.distanceAlong(grip))
                        .count())
                .<Function<Position, ArrowCourse>>map(index -> at -> course.withNewBend(index, at))
                .orElse(course::withLabelAt);
        return new BendDrag(page, label, bent, retarget);
    }

    /** Drags one of its bends. On a state, that goes. */
    static BendDrag ofBend(MachinePage page, TransitionLabel label, int index) {
        return new BendDrag(page, label, at -> label.course().withBendAt(index, at), new Drag() {
            @Override
            public void paint(Brush brush, Point2D at) {
                Drag.ghost(brush, "Remove this bend", at);
            }

            @Override
            public void drop(Point2D at) {
                page.bend(label, label.course().withoutBend(index));
            }
        });
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        if (DragPreview.stateUnder(page.diagram(), at).isPresent()) {
            onState.paint(brush, at);
            return;
        }
        ArrowCourse course = bent.apply(new Position(at.getX(), at.getY()));
        List<Position> points = new ArrayList<>();
        middleOf(course.source()).ifPresent(points::add);
        points.addAll(course.bends());
        course.targets().stream().findFirst().flatMap(this::middleOf).ifPresent(points::add);
        Path2D line = new Path2D.Double();
        line.moveTo(points.get(0).x(), points.get(0).y());
        points.forEach(point -> line.lineTo(point.x(), point.y()));
        brush.dash(line, Tone.ACCENT, 1.5);
        DragPreview.outline(
                brush,
                label.box()
                        .moved(
                                course.label().x() - label.box().centerX(),
                                course.label().y() - label.box().centerY()));
    }

    private Optional<Position> middleOf(Element state) {
        return page.diagram()
                .boxOf(state)
                .map(drawn -> new Position(drawn.box().centerX(), drawn.box().centerY()));
    }

    @Override
    public void drop(Point2D at) {
        if (DragPreview.stateUnder(page.diagram(), at).isPresent()) {
            onState.drop(at);
        } else {
            page.bend(label, bent.apply(new Position(at.getX(), at.getY())));
        }
    }

    @Override
    public boolean carries(Element element) {
        return element.equals(label.element());
    }
}
