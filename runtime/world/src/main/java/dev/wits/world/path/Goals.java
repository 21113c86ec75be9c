package dev.wits.world.path;

import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import java.util.BitSet;
import java.util.List;

/** Leads to the cheapest of some cells. It never guesses too high, so the path is a cheapest one. */
final class Goals implements Guide {
    /** With more than this, measuring to each costs more than it saves, and the search becomes Dijkstra's. */
    static final int MOST_GUIDING = 8;

    private final Ground ground;
    private final BitSet cells;
    private final int[] xs = new int[MOST_GUIDING];
    private final int[] ys = new int[MOST_GUIDING];
    private int count;

    /** No path costs less than this if it takes a link, so no guess is higher. It is saved, since links change. */
    long ceiling = Long.MAX_VALUE;

    Goals(Ground ground) {
        this.ground = ground;
        this.cells = new BitSet(ground.cellCount());
    }

    void clear() {
        cells.clear();
        count = 0;
        ceiling = Long.MAX_VALUE;
    }

    void add(int cell) {
        cells.set(cell);
        if (count == MOST_GUIDING) {
            ceiling = 0;
            return;
        }
        xs[count] = ground.xOf(cell);
        ys[count] = ground.yOf(cell);
        count++;
        List<Link> links = ground.links().open();
        for (int i = 0; i < links.size(); i++) {
            ceiling = Math.min(
                    ceiling,
                    Costs.of(links.get(i).cost())
                            + Costs.octile(ground, links.get(i).to(), cell));
        }
    }

    @Override
    public long estimate(int cell, int x, int y) {
        long least = Math.min(ceiling, Costs.octile(x - xs[0], y - ys[0]));
        for (int i = 1; i < count; i++) {
            least = Math.min(least, Costs.octile(x - xs[i], y - ys[i]));
        }
        return least;
    }

    @Override
    public boolean isGoal(int cell) {
        return cells.get(cell);
    }
}
