package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scenario.MapBackground;
import dev.wits.diagram.scenario.MapRegion;
import dev.wits.editor.canvas.Drag;
import dev.wits.program.value.Point;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Element;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** The handles of the selected region: one on each corner, and one on each edge that makes a new corner. */
record RegionHandles(ScenarioPage page, MapRegion region) {
    /** In pixels, as is the reach. */
    private static final double KNOB = 4.5;

    private static final double REACH = 7;

    static void paintOutline(Brush brush, Outline outline, double scale) {
        Shape shape = MapRegion.shapeOf(outline);
        brush.fill(shape, Tone.ACCENT.at(0.18));
        brush.stroke(shape, Tone.ACCENT, 1.5 / scale);
    }

    static void paintKnob(Brush brush, Point corner, Tone tone, double scale) {
        Point2D at = onMap(corner);
        brush.disc(at.getX(), at.getY(), KNOB / scale, tone);
        brush.disc(at.getX(), at.getY(), (KNOB - 1.5) / scale, Tone.CANVAS);
    }

    private static Point2D onMap(Point place) {
        return new Point2D(place.x(), place.y()).multiply(MapBackground.CELL);
    }

    private List<Point> corners() {
        return region.outline().corners();
    }

    private Point middleAfter(int corner) {
        Point from = corners().get(corner);
        Point to = corners().get((corner + 1) % corners().size());
        return new Point((from.x() + to.x()) / 2, (from.y() + to.y()) / 2, 0);
    }

    private double scale() {
        return page.canvas().scale();
    }

    void paint(Brush brush) {
        for (int i = 0; i < corners().size(); i++) {
            Point2D middle = onMap(middleAfter(i));
            brush.disc(middle.getX(), middle.getY(), 3 / scale(), Tone.DECORATOR);
            paintKnob(brush, corners().get(i), Tone.TEXT, scale());
        }
    }

    Optional<Drag> at(Point2D point) {
        for (int i = 0; i < corners().size(); i++) {
            if (isNear(corners().get(i), point)) {
                return Optional.of(new CornerDrag(this, corners(), i));
            }
        }
        for (int i = 0; i < corners().size(); i++) {
            if (isNear(middleAfter(i), point)) {
                List<Point> more = new ArrayList<>(corners());
                more.add(i + 1, middleAfter(i));
                return Optional.of(new CornerDrag(this, more, i + 1));
            }
        }
        return Optional.empty();
    }

    private boolean isNear(Point place, Point2D point) {
        return onMap(place).distance(point) * scale() <= REACH;
    }

    /** One corner being dragged. Dropped on a neighbour it goes, unless the region is a triangle. */
    private record CornerDrag(RegionHandles handles, List<Point> corners, int index) implements Drag {
        private Outline outlineAt(Point2D at) {
            List<Point> changed = new ArrayList<>(corners);
            Point place = handles.page.regions.cornerAt(at);
            boolean merges = List.of(1, corners.size() - 1).stream()
                    .map(step -> corners.get((index + step) % corners.size()))
                    .anyMatch(neighbour -> neighbour.equals(place) || handles.isNear(neighbour, at));
            if (!merges) {
                changed.set(index, place);
            } else if (corners.size() > 3) {
                changed.remove(index);
            }
            return new Outline(changed);
        }

        @Override
        public void paint(Brush brush, Point2D at) {
            Outline outline = outlineAt(at);
            paintOutline(brush, outline, handles.scale());
            outline.corners().forEach(corner -> paintKnob(brush, corner, Tone.ACCENT, handles.scale()));
        }

        @Override
        public void drop(Point2D at) {
            handles.page.regions.reshape(handles.region, outlineAt(at));
        }

        @Override
        public boolean carries(Element element) {
            return handles.region.element().equals(element);
        }
    }
}
