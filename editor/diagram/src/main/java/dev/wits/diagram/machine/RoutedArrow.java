package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A line with square corners.
 *
 * @param points its start, its corners and its end
 * @param target the state that its head touches, or null if it ends at its label
 * @param transitions those that it stands for
 */
public record RoutedArrow(
        Kind kind,
        List<Position> points,
        @Nullable Element target,
        List<Element> transitions,
        boolean disabled,
        Box bounds) {
    private static final double REACH = 5;

    RoutedArrow(
            Kind kind, List<Position> points, @Nullable Element target, List<Element> transitions, boolean disabled) {
        this(
                kind,
                points,
                target,
                transitions,
                disabled,
                points.stream()
                        .map(RoutedArrow::spotOf)
                        .reduce(Box::union)
                        .orElseThrow()
                        .grown(REACH));
    }

    /** What an arrow means. */
    public enum Kind {
        /** From a dot to the state that is entered first. */
        INITIAL,
        /** From a history to where it leads if it remembers nothing. */
        FALLBACK,
        TRANSITION
    }

    public Position start() {
        return points.get(0);
    }

    public Position end() {
        return points.get(points.size() - 1);
    }

    /** Returns its straight stretches, as boxes without thickness. */
    List<Box> stretches() {
        return IntStream.range(1, points.size())
                .mapToObj(i -> spotOf(points.get(i - 1)).union(spotOf(points.get(i))))
                .toList();
    }

    /** Returns how far from its start it comes nearest to a point. */
    public double distanceAlong(Position point) {
        List<Box> stretches = stretches();
        double travelled = 0;
        double least = Double.POSITIVE_INFINITY;
        double along = 0;
        for (int i = 0; i < stretches.size(); i++) {
            Box stretch = stretches.get(i);
            double distance = stretch.distanceTo(point.x(), point.y());
            if (distance < least) {
                least = distance;
                along = travelled + spotOf(points.get(i)).distanceTo(point.x(), point.y());
            }
            travelled += stretch.width() + stretch.height();
        }
        return along;
    }

    public boolean covers(double x, double y) {
        return bounds.contains(x, y) && stretches().stream().anyMatch(stretch -> stretch.distanceTo(x, y) <= REACH);
    }

    private static Box spotOf(Position point) {
        return Box.around(point.x(), point.y(), 0);
    }
}
