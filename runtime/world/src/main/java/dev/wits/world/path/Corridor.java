package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.ground.Ground;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Keeps a search inside some cells. */
record Corridor(IntPredicate inside, Guide towards) implements Guide {
    /** Keeps it inside the areas of a plan. */
    static Corridor over(Areas areas, List<Integer> plan, Guide towards) {
        boolean[] planned = new boolean[areas.count()];
        plan.forEach(area -> planned[area] = true);
        return new Corridor(cell -> areas.of(cell) != Patches.NONE && planned[areas.of(cell)], towards);
    }

    /** A save holds the cells, since the areas may be those of a level that has changed since. */
    void save(StateWriter out, Ground ground) {
        BitSet cells = new BitSet();
        IntStream.range(0, ground.cellCount()).filter(inside).forEach(cells::set);
        out.put("cells", cells.toLongArray());
    }

    static Corridor restore(StateReader in, Guide towards) {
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
