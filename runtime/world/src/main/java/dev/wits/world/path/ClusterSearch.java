package dev.wits.world.path;

import dev.wits.world.grid.NavGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A* over areas. */
final class ClusterSearch {
    private static final long DONE = -1;

    private final NavGrid grid;
    final Clusters areas;
    private final OpenList openList = new OpenList();
    private final long[] costs;
    private final int[] cameFrom;
    private int looked;

    ClusterSearch(NavGrid grid, Clusters areas) {
        this.grid = grid;
        this.areas = areas;
        this.costs = new long[areas.count()];
        this.cameFrom = new int[areas.count()];
    }

    /** Returns how many areas the latest search looked at. */
    int looked() {
        return looked;
    }

    /** Returns the areas on the way from one cell to another, both theirs included, or none if there is no way. */
    List<Integer> find(int from, int to, @Nullable ExtraCost extraCost) {
        GoalHeuristic guide = new GoalHeuristic(grid);
        guide.add(areas.centreOf(areas.of(to)));
        Arrays.fill(costs, Long.MAX_VALUE);
        openList.clear();
        looked = 0;
        costs[areas.of(from)] = 0;
        for (int area = areas.of(from); area != areas.of(to); area = openList.take()) {
            if (area == OpenList.EMPTY) {
                return List.of();
            } else if (costs[area] != DONE) {
                expand(area, guide, extraCost);
            }
        }
        List<Integer> way = new ArrayList<>(List.of(areas.of(to)));
        for (int area = areas.of(to); area != areas.of(from); area = cameFrom[area]) {
            way.add(cameFrom[area]);
        }
        Collections.reverse(way);
        return way;
    }

    private void expand(int area, Heuristic heuristic, @Nullable ExtraCost extraCost) {
        long here = costs[area];
        costs[area] = DONE;
        looked++;
        for (Clusters.Border border : areas.bordersOf(area)) {
            int next = border.area();
            long cost = here + border.cost();
            if (cost < costs[next]) {
                int centre = areas.centreOf(next);
                int x = grid.xOf(centre);
                int y = grid.yOf(centre);
                cost += extraCost == null ? 0 : CostUnits.of(Clusters.SIDE * extraCost.at(x, y));
                if (cost < costs[next]) {
                    costs[next] = cost;
                    cameFrom[next] = area;
                    openList.offer(next, cost + heuristic.estimate(centre, x, y));
                }
            }
        }
    }
}
