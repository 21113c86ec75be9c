package dev.wits.testkit.preview;

import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The small world that a target is tried in.
 *
 * @param figures the agent first
 * @param regions those that have been given a place
 * @param level what they all stand in, or null for empty ground
 */
public record PreviewWorld(
        List<PreviewBody> figures,
        List<Wall> walls,
        List<Region> regions,
        @Nullable PreviewLevel level) {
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

    /** Stands in for a level's region: a rectangle between two opposite corners, at any height. */
    public record Region(String name, Point from, Point to) {
        /** As in a level, only the edges on the sides of lower coordinates are inside. */
        boolean contains(Point place) {
            return (place.x() < from.x()) != (place.x() < to.x()) && (place.y() < from.y()) != (place.y() < to.y());
        }
    }

    public PreviewWorld {
        figures = List.copyOf(figures);
        walls = List.copyOf(walls);
        regions = List.copyOf(regions);
    }

    public PreviewWorld(List<PreviewBody> figures, List<Wall> walls) {
        this(figures, walls, List.of(), null);
    }

    public PreviewWorld withFigures(List<PreviewBody> others) {
        return new PreviewWorld(others, walls, regions, level);
    }

    public PreviewWorld withWalls(List<Wall> others) {
        return new PreviewWorld(figures, others, regions, level);
    }

    public PreviewWorld on(@Nullable PreviewLevel other) {
        return new PreviewWorld(figures, walls, regions, other);
    }

    /** Places a region, in place of any of its name. */
    public PreviewWorld with(Region region) {
        Stream<Region> others = regions.stream().filter(other -> !other.name().equals(region.name()));
        return new PreviewWorld(
                figures, walls, Stream.concat(others, Stream.of(region)).toList(), level);
    }

    Optional<Region> region(String name) {
        return regions.stream().filter(region -> region.name().equals(name)).findFirst();
    }

    /** Keeps only the regions of some names. Those that have no place yet overlap round the middle. A level has its own. */
    PreviewWorld withRegions(Set<String> names) {
        List<Region> needed = new ArrayList<>();
        for (String name : level == null ? names : Set.<String>of()) {
            double shift = 3.0 * needed.size();
            needed.add(region(name)
                    .orElse(new Region(
                            name, new Point(-8 + shift, -5 + shift, 0), new Point(7 + shift, 8 + shift, 0))));
        }
        return new PreviewWorld(figures, walls, needed, level);
    }

    /** Returns the agent and the dummies. */
    List<PreviewBody> entities() {
        return figures.stream()
                .filter(figure -> figure.kind() != PreviewBody.Kind.MARKER)
                .toList();
    }
}
