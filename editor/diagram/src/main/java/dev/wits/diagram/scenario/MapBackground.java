package dev.wits.diagram.scenario;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.value.Space;
import dev.wits.schema.value.Outline;
import java.util.List;
import java.util.Map;

/** The cells under a scenario. The centre of cell (0, 0) is the diagram's origin. */
public interface MapBackground {
    /** The side of a cell, which is one metre, in the diagram's units. */
    double CELL = 17;

    /** No walls and no edges. */
    MapBackground OPEN = new MapBackground() {};

    /** Returns the axes and the unit that entities and markers are written in. */
    default Space space() {
        return Space.USUAL;
    }

    default int width() {
        return 0;
    }

    default int height() {
        return 0;
    }

    default boolean isWall(int x, int y) {
        return false;
    }

    default boolean hasEdges() {
        return width() > 0;
    }

    /** Returns the box around a level that has edges. */
    default Box extent() {
        return boxOf(0, 0, width() - 1, height() - 1);
    }

    /** Tells whether a height, in metres, is in the storey on show. */
    default boolean shows(double height) {
        return true;
    }

    /** Tells whether the storey on show lies at least partly between two heights. */
    default boolean shows(double bottom, double top) {
        return true;
    }

    /** Returns the regions in the level's own file, each with its name. */
    default List<Map.Entry<String, Outline>> regions() {
        return List.of();
    }

    /** Returns the box around the cells from one corner to another. */
    static Box boxOf(int left, int top, int right, int bottom) {
        return Box.between(left * CELL, top * CELL, right * CELL, bottom * CELL).grown(CELL / 2);
    }

    /** Returns why nothing can stand at a point, given in metres, or "" if something can. */
    default String objectionTo(double x, double y, double height) {
        long column = Math.round(x);
        long row = Math.round(y);
        if (hasEdges() && (column < 0 || row < 0 || column >= width() || row >= height())) {
            return "off the level";
        }
        return isWall((int) column, (int) row) ? "in a wall" : "";
    }

    /** Paints what lies over the walls and under the tokens, such as a stroke that is being made. */
    default void paintOver(Brush brush) {}

    /** Paints the walls that lie in view. */
    default void paintWalls(Brush brush, Box view, double scale) {
        int left = (int) Math.max(0, view.x() / CELL);
        int right = (int) Math.min(width() - 1, view.right() / CELL + 1);
        int bottom = (int) Math.min(height() - 1, view.bottom() / CELL + 1);
        for (int y = (int) Math.max(0, view.y() / CELL); y <= bottom; y++) {
            int start = left;
            for (int x = left; x <= right + 1; x++) {
                if (x > right || !isWall(x, y)) {
                    if (x > start) {
                        // Rows overlap a little, or a seam would show where each ends part of the way through a pixel.
                        brush.fill(boxOf(start, y, x - 1, y).grown(0.5 / scale), 0, Tone.WIRE);
                    }
                    start = x + 1;
                }
            }
        }
    }
}
