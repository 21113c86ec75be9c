package dev.wits.world.path;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.grid.Directions;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A* over a level's cells and links, which can stop and go on. Once it has grown to its level, it allocates nothing. */
final class GridSearch {
    private static final long UNREACHED = Long.MAX_VALUE;

    /** Lower than any cost, so a cell that is done with is never reached again. */
    private static final long DONE = -1;

    private static final byte BY_LINK = Directions.COUNT;

    private final NavGrid grid;
    private final int[] strides = new int[Directions.COUNT];
    private final int[] lengths = new int[Directions.COUNT];
    private final byte[] cameBy;
    private final long[] costs;

    /** The cells whose costs the latest search has set. */
    private final int[] reached;

    private final OpenList openList = new OpenList();
    private @Nullable GridLink[] arrivals = {};
    private int reachedCount;
    private Heuristic heuristic;
    private @Nullable ExtraCost extraCost;
    private long limit;
    private int start;
    private int goal;
    private boolean over;

    GridSearch(NavGrid grid) {
        this.grid = grid;
        this.heuristic = new GoalHeuristic(grid);
        cameBy = new byte[grid.cellCount()];
        costs = new long[grid.cellCount()];
        reached = new int[grid.cellCount()];
        Arrays.fill(costs, UNREACHED);
        Arrays.setAll(strides, way -> grid.neighbourOf(0, way));
        Arrays.setAll(lengths, way -> CostUnits.octile(Directions.right(way), Directions.down(way)));
    }

    /** Forgets the last search and sets up another, which gives up on paths that cost more than so many metres. */
    void begin(int from, Heuristic towards, @Nullable ExtraCost extra, double most) {
        while (reachedCount > 0) {
            costs[reached[--reachedCount]] = UNREACHED;
        }
        heuristic = towards;
        extraCost = extra;
        limit = CostUnits.of(most);
        start = from;
        goal = OpenList.EMPTY;
        over = false;
        openList.clear();
        reach(from, grid.xOf(from), grid.yOf(from), 0, 0);
    }

    /** Looks at no more than so many cells, and returns how many it did. */
    int advance(int most) {
        int looked = 0;
        while (!over && looked < most) {
            int cell = openList.take();
            if (cell == OpenList.EMPTY || openList.level() > limit) {
                over = true;
            } else if (costs[cell] != DONE) {
                looked++;
                if (heuristic.isGoal(cell)) {
                    goal = cell;
                    over = true;
                } else {
                    expand(cell);
                }
            }
        }
        return looked;
    }

    boolean isOver() {
        return over;
    }

    boolean hasFound() {
        return goal != OpenList.EMPTY;
    }

    /** Returns the cost of the path in metres, which is infinite if none was found. */
    double cost() {
        return hasFound() ? CostUnits.inMetres(costs[goal]) : Double.POSITIVE_INFINITY;
    }

    /** Returns the centres of the cells on the path that it found, both ends included. */
    List<Waypoint> steps() {
        List<Waypoint> steps = new ArrayList<>();
        for (int cell = goal; cell != start; ) {
            GridLink link = cameBy[cell] == BY_LINK ? arrivals[cell] : null;
            steps.add(new Waypoint(grid.centreOf(cell), link));
            cell = link == null ? cell - strides[cameBy[cell]] : link.from();
        }
        steps.add(new Waypoint(grid.centreOf(start), null));
        Collections.reverse(steps);
        return steps;
    }

    /** Saves a search that is not over. */
    void save(StateWriter out) {
        int[] cells = Arrays.copyOf(reached, reachedCount);
        out.put("start", start).put("limit", limit).put("cells", cells);
        out.put("costs", Arrays.stream(cells).mapToLong(cell -> costs[cell]).toArray());
        out.put("ways", Arrays.stream(cells).map(cell -> cameBy[cell]).toArray());
        Arrays.stream(cells)
                .filter(cell -> cameBy[cell] == BY_LINK)
                .forEach(cell -> requireNonNull(arrivals[cell]).save(out.add("arrivals")));
        openList.save(out.group("frontier"));
    }

    /** Restores into one that has never begun. */
    void restore(StateReader in, Heuristic towards, @Nullable ExtraCost extra) {
        heuristic = towards;
        extraCost = extra;
        limit = in.longInteger("limit");
        start = grid.requireCell(in.integer("start"));
        goal = OpenList.EMPTY;
        long[] savedCosts = in.longIntegers("costs");
        int[] ways = in.integers("ways");
        for (int cell : in.integers("cells")) {
            costs[grid.requireCell(cell)] = savedCosts[reachedCount];
            cameBy[cell] = (byte) ways[reachedCount];
            reached[reachedCount++] = cell;
        }
        for (StateReader saved : in.list("arrivals")) {
            GridLink link = GridLink.restore(saved, grid);
            keepArrivals();
            arrivals[link.to()] = link;
        }
        openList.restore(in.group("frontier"));
    }

    private void keepArrivals() {
        if (arrivals.length == 0) {
            arrivals = new GridLink[costs.length];
        }
    }

    private void expand(int cell) {
        long here = costs[cell];
        costs[cell] = DONE;
        int y = grid.yOf(cell);
        int x = cell - y * grid.width();
        boolean plain = extraCost == null && !grid.hasCosts();
        for (int ways = grid.exitsOf(cell); ways != 0; ways &= ways - 1) {
            int way = Integer.numberOfTrailingZeros(ways);
            int next = cell + strides[way];
            long cost = here + lengths[way];
            if (cost < costs[next]) {
                int toX = x + Directions.right(way);
                int toY = y + Directions.down(way);
                reach(next, toX, toY, plain ? cost : here + (long) (lengths[way] * priceOf(next, toX, toY)), way);
            }
        }
        if (grid.links().startIn(cell)) {
            takeLinks(cell, here);
        }
    }

    private double priceOf(int cell, int x, int y) {
        return grid.costOf(cell) + (extraCost == null ? 0 : extraCost.at(x, y));
    }

    private void takeLinks(int cell, long here) {
        keepArrivals();
        List<GridLink> links = grid.links().open();
        for (int i = 0; i < links.size(); i++) {
            GridLink link = links.get(i);
            int to = link.to();
            if (link.from() == cell
                    && !grid.isWall(to)
                    && reach(to, grid.xOf(to), grid.yOf(to), here + CostUnits.of(link.cost()), BY_LINK)) {
                arrivals[to] = link;
            }
        }
    }

    /** Notes a way to a cell, and returns true, if that is the best so far. */
    private boolean reach(int cell, int x, int y, long cost, int way) {
        long estimate = cost < costs[cell] ? heuristic.estimate(cell, x, y) : Heuristic.OUT_OF_BOUNDS;
        if (estimate == Heuristic.OUT_OF_BOUNDS) {
            return false;
        }
        if (costs[cell] == UNREACHED) {
            reached[reachedCount++] = cell;
        }
        costs[cell] = cost;
        cameBy[cell] = (byte) way;
        openList.offer(cell, cost + estimate);
        return true;
    }
}
