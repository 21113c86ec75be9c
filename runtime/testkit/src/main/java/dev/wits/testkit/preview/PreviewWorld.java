package dev.wits.testkit.preview;

import dev.wits.program.value.Point;
import java.util.List;

/**
 * The small world that a target is tried in.
 *
 * @param figures the agent first
 */
public record PreviewWorld(List<PreviewBody> figures, List<Wall> walls) {
    /** A line that blocks sight. */
    public record Wall(Point from, Point to) {
        boolean crosses(Point one, Point other) {
            return side(from.x(), from.y(), to.x(), to.y(), one.x(), one.y())
                                    * side(from.x(), from.y(), to.x(), to.y(), other.x(), other.y())
                            < 0
                    && side(one.x(), one.y(), other.x(), other.y(), from.x(), from.y())
                                    * side(one.x(), one.y(), other.x(), other.y(), to.x(), to.y())
                            <= 0;
        }

        /** Its sign says on which side of the line from the first point to the second the third one lies. */
        private static double side(double x1, double y1, double x2, double y2, double x, double y) {
            return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
        }
    }

    public PreviewWorld {
        figures = List.copyOf(figures);
        walls = List.copyOf(walls);
    }

    /** Returns the agent and the dummies. */
    List<PreviewBody> entities() {
        return figures.stream()
                .filter(figure -> figure.kind() != PreviewBody.Kind.MARKER)
                .toList();
    }
}
