package dev.wits.world.path;

import dev.wits.world.ground.Ground;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A* over areas. */
final class AreaSearch {
    private static final long DONE = -1;

    private final Ground ground;
    final Areas areas;
    private final Frontier frontier = new Frontier();
    private final long[] costs;
    private final int[] cameFrom;
    private int looked;

    AreaSearch(Ground ground, Areas areas) {
        this.ground = ground;
        this.areas = areas;
        this.costs = new long[areas.count()];
        this.cameFrom = new int[areas.count()];
    }

    /** Returns how many areas the latest search looked at. */
    int looked() {
        return looked;
    }

    /** Returns the areas on the way from one cell to another, both theirs included, or none if there is no way. */
    List<Integer> find(int from, int to, @Nullable Surcharge surcharge) {
        Goals guide = new Goals(ground);
        guide.add(areas.centreOf(areas.of(to)));
        Arrays.fill(costs, Long.MAX_VALUE);
        frontier.clear();
        looked = 0;
        costs[areas.of(from)] = 0;
        for (int area = areas.of(from); area != areas.of(to); area = frontier.take()) {
            if (area == Frontier.EMPTY) {
                return List.of();
            } else if (costs[area] != DONE) {
                expand(area, guide, surcharge);
            }
        }
        List<Integer> way = new ArrayList<>(List.of(areas.of(to)));
        for (int area = areas.of(to); area != areas.of(from); area = cameFrom[area]) {
            way.add(cameFrom[area]);
        }
        Collections.reverse(way);
        return way;
    }

    private void expand(int area, Guide guide, @Nullable Surcharge surcharge) {
        long here = costs[area];
        costs[area] = DONE;
        looked++;
        for (Areas.Border border : areas.bordersOf(area)) {
            int next = border.area();
            long cost = here + border.cost();
            if (cost < costs[next]) {
                int centre = areas.centreOf(next);
                int x = ground.xOf(centre);
                int y = ground.yOf(centre);
                cost += surcharge == null ? 0 : Costs.of(Areas.SIDE * surcharge.at(x, y));
                if (cost < costs[next]) {
                    costs[next] = cost;
                    cameFrom[next] = area;
                    frontier.offer(next, cost + guide.estimate(centre, x, y));
                }
            }
        }
    }
}
