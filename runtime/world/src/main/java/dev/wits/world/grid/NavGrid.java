package dev.wits.world.grid;

import dev.wits.level.model.LevelData;
import dev.wits.runtime.FaultException;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A grid of one-metre cells, which count row by row. Whole coordinates are their centres. Everything off the map is
 * wall, but a ground with no cells is open and endless.
 */
public final class NavGrid {
    LevelData plan;
    private final int width;
    private final int height;
    private final BitSet walls = new BitSet();

    /** For each cell, a bit for each of the {@link Directions} that leads out of it without cutting a corner. */
    private final byte[] exits;

    private int version;
    private final Markers markers = new Markers();
    private final GridLinks links = new GridLinks(() -> version++);
    private final Map<String, Barrier> barriers = new LinkedHashMap<>();
    private final List<IntConsumer> watchers = new ArrayList<>();

    /** Null while every cell costs 1. */
    private float @Nullable [] costs;

    public NavGrid(LevelData plan) {
        this.plan = plan;
        this.width = plan.width();
        this.height = plan.height();
        this.exits = new byte[width * height];
        for (int cell = 0; cell < exits.length; cell++) {
            double cost = plan.cost(xOf(cell), yOf(cell));
            walls.set(cell, cost == LevelData.WALL);
            setCost(cell, cost == LevelData.WALL ? 1 : cost);
        }
        for (int cell = 0; cell < exits.length; cell++) {
            findExits(xOf(cell), yOf(cell));
        }
        plan.markers().forEach(marker -> markers.add(marker.name(), new Spot(marker.x(), marker.y())));
        plan.doors().forEach(door -> put(door(door.name(), door.locked())));
        for (LevelData.Link link : plan.links()) {
            int from = cellAt(link.fromX(), link.fromY());
            int to = cellAt(link.toX(), link.toY());
            links.add(new GridLink(link.name(), from, to, link.cost(), link.teleports()), link.twoWay(), link.open());
        }
    }

    /** Takes on another plan's walls and costs, and returns true, unless it differs in anything else. */
    public boolean changePlan(LevelData next) {
        if (!apartFromCells(next).equals(apartFromCells(plan))) {
            return false;
        }
        LevelData old = plan;
        plan = next;
        List<Integer> edited = IntStream.range(0, cellCount())
                .filter(cell -> next.cost(xOf(cell), yOf(cell)) != old.cost(xOf(cell), yOf(cell)))
                .boxed()
                .toList();
        for (int cell : edited) {
            double cost = next.cost(xOf(cell), yOf(cell));
            setCost(cell, cost == LevelData.WALL ? 1 : cost);
        }
        updateWalls(edited.stream());
        return true;
    }

    private static List<Object> apartFromCells(LevelData level) {
        return List.of(level.width(), level.height(), level.markers(), level.areas(), level.doors(), level.links());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int cellCount() {
        return exits.length;
    }

    public boolean hasEdges() {
        return width > 0;
    }

    /** Returns itself for a change, and is a fault if it is open. */
    public NavGrid requireEdges() {
        if (!hasEdges()) {
            throw new FaultException("this changes the level, and the world has none; give the scenario a Level");
        }
        return this;
    }

    public Markers markers() {
        return markers;
    }

    public GridLinks links() {
        return links;
    }

    /** Returns a number that grows whenever a wall, a cost or a link changes. */
    public int version() {
        return version;
    }

    /** Has a watcher told of each cell whose wall or cost changes. */
    public void watch(IntConsumer changedCell) {
        watchers.add(changedCell);
    }

    /** Returns the column or the row that a coordinate is in. */
    public static int round(double coordinate) {
        return (int) Math.floor(coordinate + 0.5);
    }

    public int cellAt(int x, int y) {
        return y * width + x;
    }

    /** Returns the cell of a place, which must be on the map. */
    public int cellAt(Spot spot) {
        return cellAt(round(spot.x()), round(spot.y()));
    }

    /** Returns a cell that a save names, if it is on the map. */
    public int requireCell(int cell) {
        if (cell < 0 || cell >= cellCount()) {
            throw new IllegalArgumentException("This save is damaged: the level has no cell " + cell);
        }
        return cell;
    }

    public int xOf(int cell) {
        return cell % width;
    }

    public int yOf(int cell) {
        return cell / width;
    }

    public Spot centreOf(int cell) {
        return new Spot(xOf(cell), yOf(cell));
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public boolean isWall(int x, int y) {
        return contains(x, y) ? walls.get(cellAt(x, y)) : hasEdges();
    }

    public boolean isWall(Spot spot) {
        return isWall(round(spot.x()), round(spot.y()));
    }

    public boolean isWall(int cell) {
        return walls.get(cell);
    }

    /** Returns a bit for each of the {@link Directions} that leads out of a cell. */
    public int exitsOf(int cell) {
        return Byte.toUnsignedInt(exits[cell]);
    }

    /** Returns the cells that one step leads to from a cell. */
    public IntStream neighboursOf(int cell) {
        return IntStream.range(0, Directions.COUNT)
                .filter(way -> (exitsOf(cell) & (1 << way)) != 0)
                .map(way -> neighbourOf(cell, way));
    }

    public int neighbourOf(int cell, int way) {
        return cell + Directions.down(way) * width + Directions.right(way);
    }

    public boolean hasCosts() {
        return costs != null;
    }

    /** Returns what a metre costs in a cell, which is 1 or more. */
    public double costOf(int cell) {
        return costs == null ? 1 : costs[cell];
    }

    public void setCost(int cell, double cost) {
        if ((float) cost != costOf(cell)) {
            keepCosts()[cell] = (float) cost;
            changed(cell);
        }
    }

    /** Returns the cost of each cell, which from now on it keeps even if all are 1. */
    float[] keepCosts() {
        if (costs == null) {
            costs = new float[exits.length];
            Arrays.fill(costs, 1);
        }
        return costs;
    }

    /** Returns the map's cells whose centres are within a radius of a place, and the one that it is in. */
    public List<Integer> cellsAround(Spot centre, double radius) {
        List<Integer> cells = new ArrayList<>();
        int lastX = Math.min(width - 1, round(centre.x() + radius));
        int lastY = Math.min(height - 1, round(centre.y() + radius));
        for (int y = Math.max(0, round(centre.y() - radius)); y <= lastY; y++) {
            for (int x = Math.max(0, round(centre.x() - radius)); x <= lastX; x++) {
                if (centre.groundDistanceTo(new Spot(x, y)) <= radius
                        || (x == round(centre.x()) && y == round(centre.y()))) {
                    cells.add(cellAt(x, y));
                }
            }
        }
        return cells;
    }

    /** Describes the door that the markers of a name make, for {@link #put}. */
    public Barrier door(String name, boolean locked) {
        List<Integer> cells = markers.named(name).stream()
                .filter(spot -> contains(round(spot.x()), round(spot.y())))
                .map(this::cellAt)
                .toList();
        return new Barrier(name, cells, locked, true);
    }

    public Map<String, Barrier> barriers() {
        return Collections.unmodifiableMap(barriers);
    }

    /** Adds a barrier, in place of any that has its name. */
    public void put(Barrier barrier) {
        Barrier old = barriers.put(barrier.name(), barrier);
        if (!barrier.equals(old)) {
            updateWalls(Stream.concat(old == null ? Stream.empty() : old.cells().stream(), barrier.cells().stream()));
        }
    }

    void replaceBarriers(List<Barrier> next) {
        List<Barrier> old = List.copyOf(barriers.values());
        barriers.clear();
        next.forEach(barrier -> barriers.put(barrier.name(), barrier));
        updateWalls(Stream.concat(old.stream(), next.stream()).flatMap(barrier -> barrier.cells().stream()));
    }

    private void updateWalls(Stream<Integer> cells) {
        Set<Integer> covered = barriers.values().stream()
                .filter(Barrier::closed)
                .flatMap(each -> each.cells().stream())
                .collect(Collectors.toSet());
        cells.forEach(cell -> setWall(cell, covered.contains(cell) || plan.isWall(xOf(cell), yOf(cell))));
    }

    void setWall(int cell, boolean wall) {
        if (wall != walls.get(cell)) {
            walls.set(cell, wall);
            findExits(xOf(cell), yOf(cell));
            for (int way = 0; way < Directions.COUNT; way++) {
                findExits(xOf(cell) + Directions.right(way), yOf(cell) + Directions.down(way));
            }
            changed(cell);
        }
    }

    private void findExits(int x, int y) {
        if (!contains(x, y)) {
            return;
        }
        int open = 0;
        for (int way = 0; way < Directions.COUNT && !isWall(x, y); way++) {
            int toX = x + Directions.right(way);
            int toY = y + Directions.down(way);
            if (!isWall(toX, toY) && !isWall(toX, y) && !isWall(x, toY)) {
                open |= 1 << way;
            }
        }
        exits[cellAt(x, y)] = (byte) open;
    }

    private void changed(int cell) {
        version++;
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).accept(cell);
        }
    }
}
