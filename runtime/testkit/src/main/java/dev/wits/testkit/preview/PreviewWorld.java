package dev.wits.testkit.preview;

import dev.wits.program.value.Point;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The small world that a target is tried in.
 *
 * @param figures the agent first
 */
public record PreviewWorld(List<PreviewBody> figures, List<Wall> walls) implements World {
    /** A line that blocks sight. */
    public record Wall(Point from, Point to) {
        boolean crosses(Target one, Target other) {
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

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return !isHidden(from) && !isHidden(to) && walls.stream().noneMatch(wall -> wall.crosses(from, to));
    }

    private static boolean isHidden(Target target) {
        Entity entity = target.entity();
        return entity != null && ((PreviewBody) entity.body()).isHidden();
    }

    @Override
    public void markers(String name, Places found) {
        figures.stream()
                .filter(figure -> figure.kind() == PreviewBody.Kind.MARKER
                        && (name.isEmpty() || figure.name().equals(name)))
                .forEach(marker -> found.add(marker.x(), marker.y(), 0));
    }

    @Override
    public @Nullable Body camera() {
        return entities().stream()
                .filter(figure -> figure.name().equals("camera"))
                .findFirst()
                .orElse(null);
    }

    /** Returns the agent and the dummies. */
    List<PreviewBody> entities() {
        return figures.stream()
                .filter(figure -> figure.kind() != PreviewBody.Kind.MARKER)
                .toList();
    }
}
