package dev.wits.world.path;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import dev.wits.world.ground.Ways;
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

    private static final byte BY_LINK = Ways.COUNT;

    private final Ground ground;
    private final int[] strides = new int[Ways.COUNT];
    private final int[] lengths = new int[Ways.COUNT];
    private final byte[] cameBy;
    private final long[] costs;

    /** The cells whose costs the latest search has set. */
    private final int[] reached;

    private final Frontier frontier = new Frontier();
    private @Nullable Link[] arrivals = {};
    private int reachedCount;
    private Guide guide;
    private @Nullable Surcharge surcharge;
    private long limit;
    private int start;
    private int goal;
    private boolean over;

    GridSearch(Ground ground) {
        this.ground = ground;
        this.guide = new Goals(ground);
        cameBy = new byte[ground.cellCount()];
        costs = new long[ground.cellCount()];
        reached = new int[ground.cellCount()];
        Arrays.fill(costs, UNREACHED);
        Arrays.setAll(strides, way -> Ways.down(way) * ground.width() + Ways.right(way));
        Arrays.setAll(lengths, way -> Costs.octile(Ways.right(way), Ways.down(way)));
    }

    /** Forgets the last search and sets up another, which gives up on paths that cost more than so many metres. */
    void begin(int from, Guide towards, @Nullable Surcharge extra, double most) {
        while (reachedCount > 0) {
            costs[reached[--reachedCount]] = UNREACHED;
        }
        guide = towards;
        surcharge = extra;
        limit = Costs.of(most);
        start = from;
        goal = Frontier.EMPTY;
        over = false;
        frontier.clear();
        reach(from, ground.xOf(from), ground.yOf(from), 0, 0);
    }

    /** Looks at no more than so many cells, and returns how many it did. */
    int advance(int most) {
        int looked = 0;
        while (!over && looked < most) {
            int cell = frontier.take();
            if (cell == Frontier.EMPTY || frontier.level() > limit) {
                over = true;
            } else if (costs[cell] != DONE) {
                looked++;
                if (guide.isGoal(cell)) {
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
        return goal != Frontier.EMPTY;
    }

    /** Returns the cost of the path in metres, which is infinite if none was found. */
    double cost() {
        return hasFound() ? Costs.inMetres(costs[goal]) : Double.POSITIVE_INFINITY;
    }

    /** Returns the centres of the cells on the path that it found, both ends included. */
    List<Corner> steps() {
        List<Corner> steps = new ArrayList<>();
        for (int cell = goal; cell != start; ) {
            Link link = cameBy[cell] == BY_LINK ? arrivals[cell] : null;
            steps.add(new Corner(ground.centreOf(cell), link));
            cell = link == null ? cell - strides[cameBy[cell]] : link.from();
        }
        steps.add(new Corner(ground.centreOf(start), null));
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
        frontier.save(out.group("frontier"));
    }

    /** Restores into one that has never begun. */
    void restore(StateReader in, Guide towards, @Nullable Surcharge extra) {
        guide = towards;
        surcharge = extra;
        limit = in.longInteger("limit");
        start = ground.requireCell(in.integer("start"));
        goal = Frontier.EMPTY;
        long[] savedCosts = in.longIntegers("costs");
        int[] ways = in.integers("ways");
        for (int cell : in.integers("cells")) {
            costs[ground.requireCell(cell)] = savedCosts[reachedCount];
            cameBy[cell] = (byte) ways[reachedCount];
            reached[reachedCount++] = cell;
        }
        for (StateReader saved : in.list("arrivals")) {
            Link link = Link.restore(saved, ground);
            keepArrivals();
            arrivals[link.to()] = link;
        }
        frontier.restore(in.group("frontier"));
    }

    private void keepArrivals() {
        if (arrivals.length == 0) {
            arrivals = new Link[costs.length];
        }
    }

    private void expand(int cell) {
        long here = costs[cell];
        costs[cell] = DONE;
        int y = ground.yOf(cell);
        int x = cell - y * ground.width();
        boolean plain = surcharge == null && !ground.hasCosts();
        for (int ways = ground.exitsOf(cell); ways != 0; ways &= ways - 1) {
            int way = Integer.numberOfTrailingZeros(ways);
            int next = cell + strides[way];
            long cost = here + lengths[way];
            if (cost < costs[next]) {
                int toX = x + Ways.right(way);
                int toY = y + Ways.down(way);
                reach(next, toX, toY, plain ? cost : here + (long) (lengths[way] * priceOf(next, toX, toY)), way);
            }
        }
        if (ground.links().startIn(cell)) {
            takeLinks(cell, here);
        }
    }

    private double priceOf(int cell, int x, int y) {
        return ground.costOf(cell) + (surcharge == null ? 0 : surcharge.at(x, y));
    }

    private void takeLinks(int cell, long here) {
        keepArrivals();
        List<Link> links = ground.links().open();
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            int to = link.to();
            if (link.from() == cell
                    && !ground.isWall(to)
                    && reach(to, ground.xOf(to), ground.yOf(to), here + Costs.of(link.cost()), BY_LINK)) {
                arrivals[to] = link;
            }
        }
    }

    /** Notes a way to a cell, and returns true, if that is the best so far. */
    private boolean reach(int cell, int x, int y, long cost, int way) {
        long estimate = cost < costs[cell] ? guide.estimate(cell, x, y) : Guide.OUT_OF_BOUNDS;
        if (estimate == Guide.OUT_OF_BOUNDS) {
            return false;
        }
        if (costs[cell] == UNREACHED) {
            reached[reachedCount++] = cell;
        }
        costs[cell] = cost;
        cameBy[cell] = (byte) way;
        frontier.offer(cell, cost + estimate);
        return true;
    }
}
