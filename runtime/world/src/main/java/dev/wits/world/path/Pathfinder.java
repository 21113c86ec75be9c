package dev.wits.world.path;

import dev.wits.level.model.LevelData;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Answers questions about ways over one ground, as it now is. What it needs for each kind is made on first use. */
public final class Pathfinder {
    final NavGrid grid;
    private final IntConsumer work;
    private final GoalHeuristic goal;
    private @Nullable GridSearch immediate;
    private @Nullable GridSearch sliced;
    private @Nullable ConnectedRegions regions;
    private @Nullable ClusterSearch areaSearch;
    private @Nullable Clusters latestAreas;
    private int version;

    public Pathfinder(NavGrid grid) {
        this(grid, cells -> {});
    }

    /** Takes what is told how many cells each search for a cost has looked at. */
    public Pathfinder(NavGrid grid, IntConsumer work) {
        this.grid = grid;
        this.work = work;
        this.goal = new GoalHeuristic(grid);
    }

    /** Tells, without a search, whether one can get from one place to another. */
    public boolean connects(Spot from, Spot to) {
        if (!grid.hasEdges()) {
            return true;
        }
        if (grid.isWall(from) || grid.isWall(to)) {
            return false;
        }
        ConnectedRegions all = regions();
        int start = all.of(grid.cellAt(from));
        int end = all.of(grid.cellAt(to));
        return start == end || linkedTo(start, all).get(end);
    }

    private BitSet linkedTo(int region, ConnectedRegions all) {
        BitSet reached = new BitSet();
        reached.set(region);
        for (int known = 0; known < reached.cardinality(); ) {
            known = reached.cardinality();
            for (GridLink link : grid.links().open()) {
                if (!grid.isWall(link.from()) && !grid.isWall(link.to()) && reached.get(all.of(link.from()))) {
                    reached.set(all.of(link.to()));
                }
            }
        }
        return reached;
    }

    /**
     * Returns the cost of a cheapest way from cell to cell, which on plain ground is its length. It is infinite if there
     * is none up to a limit.
     */
    public double cost(Spot from, Spot to, double limit) {
        if (!grid.hasEdges()) {
            return from.distanceTo(to) <= limit ? from.distanceTo(to) : Double.POSITIVE_INFINITY;
        }
        if (!connects(from, to)) {
            return Double.POSITIVE_INFINITY;
        }
        return costBy(guideTo(to), from, limit);
    }

    /** Returns the cost of the way that planning over areas finds, on a ground that has edges. */
    public double costOverAreas(Spot from, Spot to) {
        if (!connects(from, to)) {
            return Double.POSITIVE_INFINITY;
        }
        List<Integer> plan = areaSearch().find(grid.cellAt(from), grid.cellAt(to), null);
        return costBy(Corridor.over(areaSearch().areas, plan, guideTo(to)), from, Double.POSITIVE_INFINITY);
    }

    private Heuristic guideTo(Spot to) {
        goal.clear();
        goal.add(grid.cellAt(to));
        return goal;
    }

    private double costBy(Heuristic heuristic, Spot from, double limit) {
        if (immediate == null) {
            immediate = new GridSearch(grid);
        }
        immediate.begin(grid.cellAt(from), heuristic, null, limit);
        work.accept(immediate.advance(Integer.MAX_VALUE));
        return immediate.cost();
    }

    /** Returns the areas that were planned over last, if any have been. */
    public Optional<Clusters> latestAreas() {
        return Optional.ofNullable(latestAreas);
    }

    /** Saves no more than whether it has areas to draw: all else that it keeps follows from the ground. */
    public void save(StateWriter out) {
        out.put("hasAreas", latestAreas != null);
    }

    public void restore(StateReader in) {
        if (in.bool("hasAreas")) {
            areaSearch();
        }
    }

    /** Returns the search of the one query whose turn it is. */
    GridSearch sliced() {
        if (sliced == null) {
            sliced = new GridSearch(grid);
        }
        return sliced;
    }

    ClusterSearch areaSearch() {
        forgetWhatIsStale();
        if (areaSearch == null) {
            latestAreas = new Clusters(grid);
            areaSearch = new ClusterSearch(grid, latestAreas);
        }
        return areaSearch;
    }

    private ConnectedRegions regions() {
        forgetWhatIsStale();
        if (regions == null) {
            regions = new ConnectedRegions(grid, LevelData.MAX_SIDE);
        }
        return regions;
    }

    private void forgetWhatIsStale() {
        if (version != grid.version()) {
            version = grid.version();
            regions = null;
            areaSearch = null;
        }
    }
}
