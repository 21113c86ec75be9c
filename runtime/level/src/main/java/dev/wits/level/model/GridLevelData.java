package dev.wits.level.model;

import dev.wits.schema.text.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A level that holds a cost for each cell, row by row. Whoever makes it fills it in. */
@SuppressWarnings("ArrayRecordComponent") // It has up to four million costs.
public record GridLevelData(
        int width,
        int height,
        float[] costs,
        List<Marker> markers,
        List<Area> areas,
        List<Door> doors,
        List<Link> links,
        List<Finding> warnings)
        implements LevelData {
    /** Makes plain ground. */
    public GridLevelData(int width, int height) {
        this(
                width,
                height,
                new float[width * height],
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        Arrays.fill(costs, 1);
    }

    @Override
    public double cost(int x, int y) {
        return costs[y * width + x];
    }

    /** Sets the cost of a stretch of a row, as far as it is on the map. */
    public void fill(int y, int fromX, int endX, double cost) {
        if (y >= 0 && y < height && fromX < width && endX > 0) {
            Arrays.fill(costs, y * width + Math.max(fromX, 0), y * width + Math.min(endX, width), (float) cost);
        }
    }

    public boolean hasWalls() {
        return IntStream.range(0, costs.length).anyMatch(cell -> costs[cell] == WALL);
    }
}
