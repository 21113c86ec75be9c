package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import java.util.Comparator;
import java.util.List;

/** Keeps boxes apart. */
final class BoxSpacing {
    /** The least gap that an arrow can pass through. */
    static final double LEAST = 2.0 * Grid.PITCH;

    private static final List<Position> WAYS =
            List.of(new Position(1, 0), new Position(0, 1), new Position(-1, 0), new Position(0, -1));

    private BoxSpacing() {}

    /** Returns the shortest straight slide, often none, that leaves some boxes a gap away from all the others. */
    static Position slide(List<Box> moving, List<Box> fixed, double gap) {
        return WAYS.stream()
                .map(way -> slide(moving, fixed, gap, way))
                .min(Comparator.comparingDouble(slide -> Math.abs(slide.x() + slide.y())))
                .orElseThrow();
    }

    private static Position slide(List<Box> moving, List<Box> fixed, double gap, Position way) {
        double distance = 0;
        double before;
        do {
            before = distance;
            for (Box box : moving) {
                for (Box other : fixed) {
                    Box slid = box.moved(way.x() * distance, way.y() * distance).grown(gap);
                    distance += slid.intersects(other) ? toClear(slid, other, way) : 0;
                }
            }
        } while (distance > before);
        return new Position(way.x() * distance, way.y() * distance);
    }

    private static double toClear(Box box, Box other, Position way) {
        if (way.x() != 0) {
            return way.x() > 0 ? other.right() - box.x() : box.right() - other.x();
        }
        return way.y() > 0 ? other.bottom() - box.y() : box.bottom() - other.y();
    }
}
