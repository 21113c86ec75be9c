package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.grid.NavGrid;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Keeps a search inside some cells. */
record Corridor(IntPredicate inside, Heuristic towards) implements Heuristic {
    /** Keeps it inside the areas of a plan. */
    static Corridor over(Clusters areas, List<Integer> plan, Heuristic towards) {
        boolean[] planned = new boolean[areas.count()];
        plan.forEach(area -> planned[area] = true);
        return new Corridor(cell -> areas.of(cell) != ConnectedRegions.NONE && planned[areas.of(cell)], towards);
    }

    /** A save holds the cells, since the areas may be those of a level that has changed since. */
    void save(StateWriter out, NavGrid grid) {
        BitSet cells = new BitSet();
        IntStream.range(0, grid.cellCount()).filter(inside).forEach(cells::set);
        out.put("cells", cells.toLongArray());
    }

    static Corridor restore(StateReader in, Heuristic towards) {
        return new Corridor(BitSet.valueOf(in.longIntegers("cells"))::get, towards);
    }

    @Override
    public long estimate(int cell, int x, int y) {
        return inside.test(cell) ? towards.estimate(cell, x, y) : OUT_OF_BOUNDS;
    }

    @Override
    public boolean isGoal(int cell) {
        return towards.isGoal(cell);
    }
}
