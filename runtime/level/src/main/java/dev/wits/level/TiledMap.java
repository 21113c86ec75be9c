package dev.wits.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A level from Tiled, which {@link TiledReader} fills in. */
final class TiledMap implements FloorPlan {
    private final int width;
    private final int height;
    private final float[] costs;
    private final List<Marker> markers = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();

    TiledMap(int width, int height) {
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

    void setCost(int x, int y, double cost) {
        costs[y * width + x] = (float) cost;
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
