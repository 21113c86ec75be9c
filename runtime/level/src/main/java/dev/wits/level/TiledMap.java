package dev.wits.level;

import dev.wits.schema.text.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A level from Tiled, which {@link TiledReader} fills in. */
final class TiledMap implements FloorPlan {
    private final int width;
    private final int height;
    private final float[] costs;
    private final Warnings warnings;
    private final List<Marker> markers = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();

    TiledMap(int width, int height, Warnings warnings) {
        this.warnings = warnings;
        this.width = width;
        this.height = height;
        this.costs = new float[width * height];
        Arrays.fill(costs, 1);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public double cost(int x, int y) {
        return costs[y * width + x];
    }

    /** Sets the cost of a stretch of a row, as far as it is on the map. */
    void fill(int y, int fromX, int endX, double cost) {
        if (y >= 0 && y < height && fromX < width && endX > 0) {
            Arrays.fill(costs, y * width + Math.max(fromX, 0), y * width + Math.min(endX, width), (float) cost);
        }
    }

    boolean hasWalls() {
        return IntStream.range(0, costs.length).anyMatch(cell -> costs[cell] == WALL);
    }

    @Override
    public List<Finding> warnings() {
        return warnings.all();
    }

    @Override
    public List<Marker> markers() {
        return markers;
    }

    @Override
    public List<Door> doors() {
        return doors;
    }

    @Override
    public List<Link> links() {
        return links;
    }
}
