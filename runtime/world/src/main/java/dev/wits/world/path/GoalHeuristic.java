package dev.wits.world.path;

import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import java.util.BitSet;
import java.util.List;

/** Leads to the cheapest of some cells. It never guesses too high, so the path is a cheapest one. */
final class GoalHeuristic implements Heuristic {
    /** With more than this, measuring to each costs more than it saves, and the search becomes Dijkstra's. */
    static final int MOST_GUIDING = 8;

    private final NavGrid grid;
    private final BitSet cells;
    private final int[] xs = new int[MOST_GUIDING];
    private final int[] ys = new int[MOST_GUIDING];
    private int count;

    /** No path costs less than this if it takes a link, so no guess is higher. It is saved, since links change. */
    long ceiling = Long.MAX_VALUE;

    GoalHeuristic(NavGrid grid) {
        this.grid = grid;
        this.cells = new BitSet(grid.cellCount());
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
        xs[count] = grid.xOf(cell);
        ys[count] = grid.yOf(cell);
        count++;
        List<GridLink> links = grid.links().open();
        for (int i = 0; i < links.size(); i++) {
            ceiling = Math.min(
                    ceiling,
                    CostUnits.of(links.get(i).cost())
                            + CostUnits.octile(grid, links.get(i).to(), cell));
        }
    }

    @Override
    public long estimate(int cell, int x, int y) {
        long least = Math.min(ceiling, CostUnits.octile(x - xs[0], y - ys[0]));
        for (int i = 1; i < count; i++) {
            least = Math.min(least, CostUnits.octile(x - xs[i], y - ys[i]));
        }
        return least;
    }

    @Override
    public boolean isGoal(int cell) {
        return cells.get(cell);
    }
}
