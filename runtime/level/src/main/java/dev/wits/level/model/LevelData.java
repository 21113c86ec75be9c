package dev.wits.level.model;

import dev.wits.program.value.Point;
import dev.wits.schema.text.Finding;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What a level holds: a grid of one-metre cells, whose centres have whole coordinates from (0, 0) at the top left. */
public interface LevelData {
    /** The most cells that a level has each way. */
    int MAX_SIDE = 2048;

    /** The highest cost that ground can have. */
    int MAX_COST = 1000;

    /** The cost of a wall. */
    double WALL = Double.POSITIVE_INFINITY;

    /** A named place. Those that share a name make a route. */
    record Marker(String name, double x, double y) {}

    /** A named polygon. Those that share a name make one region. */
    record Area(String name, List<Point> corners) {
        /** Returns x and y of each corner in turn. */
        public DoubleStream coordinates() {
            return corners.stream().flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()));
        }
    }

    /** A door, with a marker of its name on each of its cells. */
    record Door(String name, boolean locked) {}

    /** A way from one cell to another that is no step between neighbours. Its cost counts as metres do. */
    record Link(
            String name,
            int fromX,
            int fromY,
            int toX,
            int toY,
            double cost,
            boolean teleports,
            boolean twoWay,
            boolean open) {}

    int width();

    int height();

    /** Returns what a metre costs in a cell of the map: from 1 to {@link #MAX_COST}, or {@link #WALL}. */
    double cost(int x, int y);

    default List<Marker> markers() {
        return List.of();
    }

    default List<Area> areas() {
        return List.of();
    }

    default List<Door> doors() {
        return List.of();
    }

    default List<Link> links() {
        return List.of();
    }

    /** Returns what in its file could not be read exactly, or is probably a mistake. */
    default List<Finding> warnings() {
        return List.of();
    }

    default boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < height();
    }

    /** Everything off the map is wall. */
    default boolean isWall(int x, int y) {
        return !contains(x, y) || cost(x, y) == WALL;
    }

    /** Returns whether all its outermost cells are walls. */
    default boolean isWalledIn() {
        return IntStream.range(0, width()).allMatch(x -> isWall(x, 0) && isWall(x, height() - 1))
                && IntStream.range(0, height()).allMatch(y -> isWall(0, y) && isWall(width() - 1, y));
    }
}
