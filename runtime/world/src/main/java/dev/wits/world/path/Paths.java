package dev.wits.world.path;

import dev.wits.level.FloorPlan;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers questions about ways over one ground, as it now is. What it needs for each kind is made on first use. */
public final class Paths {
    final Ground ground;
    private final Goals goal;
    private @Nullable GridSearch immediate;
    private @Nullable GridSearch sliced;
    private @Nullable Patches regions;
    private @Nullable AreaSearch areaSearch;
    private @Nullable Areas latestAreas;
    private int version;

    public Paths(Ground ground) {
        this.ground = ground;
        this.goal = new Goals(ground);
    }

    /** Tells, without a search, whether one can get from one place to another. */
    public boolean connects(Spot from, Spot to) {
        if (!ground.hasEdges()) {
            return true;
        }
        if (ground.isWall(from) || ground.isWall(to)) {
            return false;
        }
        Patches all = regions();
        int start = all.of(ground.cellAt(from));
        int end = all.of(ground.cellAt(to));
        return start == end || linkedTo(start, all).get(end);
    }

    private BitSet linkedTo(int region, Patches all) {
        BitSet reached = new BitSet();
        reached.set(region);
        for (int known = 0; known < reached.cardinality(); ) {
            known = reached.cardinality();
            for (Link link : ground.links().open()) {
                if (!ground.isWall(link.from()) && !ground.isWall(link.to()) && reached.get(all.of(link.from()))) {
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
        if (!ground.hasEdges()) {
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
        List<Integer> plan = areaSearch().find(ground.cellAt(from), ground.cellAt(to), null);
        return costBy(Corridor.over(areaSearch().areas, plan, guideTo(to)), from, Double.POSITIVE_INFINITY);
    }

    private Guide guideTo(Spot to) {
        goal.clear();
        goal.add(ground.cellAt(to));
        return goal;
    }

    private double costBy(Guide guide, Spot from, double limit) {
        if (immediate == null) {
            immediate = new GridSearch(ground);
        }
        immediate.begin(ground.cellAt(from), guide, null, limit);
        immediate.advance(Integer.MAX_VALUE);
        return immediate.cost();
    }

    /** Returns the areas that were planned over last, if any have been. */
    public Optional<Areas> latestAreas() {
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
            sliced = new GridSearch(ground);
        }
        return sliced;
    }

    AreaSearch areaSearch() {
        forgetWhatIsStale();
        if (areaSearch == null) {
            latestAreas = new Areas(ground);
            areaSearch = new AreaSearch(ground, latestAreas);
        }
        return areaSearch;
    }

    private Patches regions() {
        forgetWhatIsStale();
        if (regions == null) {
            regions = new Patches(ground, FloorPlan.MAX_SIDE);
        }
        return regions;
    }

    private void forgetWhatIsStale() {
        if (version != ground.version()) {
            version = ground.version();
            regions = null;
            areaSearch = null;
        }
    }
}
