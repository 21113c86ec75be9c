package dev.wits.world.path;

import dev.wits.world.body.Spot;
import dev.wits.world.grid.Directions;
import dev.wits.world.grid.NavGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A level as it once was, in areas: the connected parts of squares of cells, and what it costs to go between them. */
public final class Clusters {
    /** The cells along a square's side. */
    public static final int SIDE = 8;

    private final NavGrid grid;
    private final ConnectedRegions patches;

    /** For each area, its cell that is nearest to its middle. */
    private final int[] centres;

    private final double[] meanCosts;
    private final List<List<Border>> borders = new ArrayList<>();

    /** The way into another area, and its cost from centre to centre. */
    record Border(int area, long cost) {}

    Clusters(NavGrid grid) {
        this.grid = grid;
        this.patches = new ConnectedRegions(grid, SIDE);
        this.centres = new int[patches.count()];
        this.meanCosts = new double[patches.count()];
        findCentres();
        for (int area = 0; area < centres.length; area++) {
            borders.add(new ArrayList<>());
        }
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            for (int ways = grid.exitsOf(cell); ways != 0; ways &= ways - 1) {
                int way = Integer.numberOfTrailingZeros(ways);
                int next = grid.neighbourOf(cell, way);
                join(cell, next, CostUnits.octile(Directions.right(way), Directions.down(way)), false);
            }
        }
        grid.links().open().forEach(link -> join(link.from(), link.to(), CostUnits.of(link.cost()), true));
    }

    public int count() {
        return centres.length;
    }

    /** Returns the area of a cell, or a negative number for a wall. */
    public int of(int cell) {
        return patches.of(cell);
    }

    /** Returns an area's middle cell. */
    public int centreOf(int area) {
        return centres[area];
    }

    List<Border> bordersOf(int area) {
        return borders.get(area);
    }

    private void findCentres() {
        double[] xs = new double[centres.length];
        double[] ys = new double[centres.length];
        int[] sizes = new int[centres.length];
        IntStream.range(0, grid.cellCount())
                .filter(cell -> of(cell) != ConnectedRegions.NONE)
                .forEach(cell -> {
                    xs[of(cell)] += grid.xOf(cell);
                    ys[of(cell)] += grid.yOf(cell);
                    meanCosts[of(cell)] += grid.costOf(cell);
                    sizes[of(cell)]++;
                    centres[of(cell)] = cell;
                });
        Arrays.setAll(meanCosts, area -> meanCosts[area] / sizes[area]);
        IntStream.range(0, grid.cellCount())
                .filter(cell -> of(cell) != ConnectedRegions.NONE)
                .forEach(cell -> {
                    int area = of(cell);
                    Spot middle = new Spot(xs[area] / sizes[area], ys[area] / sizes[area]);
                    if (middle.distanceTo(grid.centreOf(cell)) < middle.distanceTo(grid.centreOf(centres[area]))) {
                        centres[area] = cell;
                    }
                });
    }

    /** Notes a step between two cells, if it is the best so far between their areas. */
    private void join(int cell, int next, long step, boolean isLink) {
        int from = of(cell);
        int to = of(next);
        if (from == to || from == ConnectedRegions.NONE || to == ConnectedRegions.NONE) {
            return;
        }
        long cost = (long) (CostUnits.octile(grid, centres[from], cell) * meanCosts[from]
                + step * (isLink ? 1 : grid.costOf(next))
                + CostUnits.octile(grid, next, centres[to]) * meanCosts[to]);
        List<Border> known = borders.get(from);
        if (known.stream().noneMatch(border -> border.area() == to && border.cost() <= cost)) {
            known.removeIf(border -> border.area() == to);
            known.add(new Border(to, cost));
        }
    }
}
