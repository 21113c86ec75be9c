package dev.wits.world.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.level.MovingAiMap;
import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Source;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GridSearchTest {
    private static final int SIDE = 14;

    /** Guesses nothing. */
    private record Blind(int goal) implements Heuristic {
        @Override
        public long estimate(int cell, int x, int y) {
            return 0;
        }

        @Override
        public boolean isGoal(int cell) {
            return cell == goal;
        }
    }

    @Property(seed = "1", tries = 200)
    void aStarWithOrWithoutAHeuristicEqualsDijkstra(@ForAll long seed) throws LevelException {
        Random random = new Random(seed);
        NavGrid grid = randomGround(random);
        int goal = random.nextInt(SIDE * SIDE);
        double expected = dijkstra(grid)[goal];
        GoalHeuristic guided = new GoalHeuristic(grid);
        guided.add(goal);
        GridSearch search = new GridSearch(grid);
        for (Heuristic heuristic : List.of(new Blind(goal), guided)) {
            search.begin(0, heuristic, null, Double.POSITIVE_INFINITY);
            while (!search.isOver()) {
                search.advance(7);
            }
            assertThat(search.cost()).isCloseTo(expected, within(0.01));
        }
    }

    /** Makes walls, dear cells and two teleports. The first cell is open. */
    private static NavGrid randomGround(Random random) throws LevelException {
        StringBuilder text = new StringBuilder("height " + SIDE + "\nwidth " + SIDE + "\nmap");
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            text.append(cell % SIDE == 0 ? "\n" : "").append(cell > 0 && random.nextInt(4) == 0 ? '@' : '.');
        }
        NavGrid grid = new NavGrid(MovingAiMap.read(new Source("level.map", text.toString())));
        random.ints(40, 0, SIDE * SIDE).forEach(cell -> grid.setCost(cell, 1 + random.nextInt(9)));
        for (String name : List.of("one", "two")) {
            grid.links()
                    .put(new GridLink(name, random.nextInt(SIDE * SIDE), random.nextInt(SIDE * SIDE), 1, true), false);
        }
        return grid;
    }

    /** Returns the cost to each cell from the first, the plain way. */
    private static double[] dijkstra(NavGrid grid) {
        double[] costs = new double[SIDE * SIDE];
        Arrays.fill(costs, 1, costs.length, Double.POSITIVE_INFINITY);
        Set<Integer> left = IntStream.range(0, costs.length)
                .filter(cell -> !grid.isWall(cell))
                .boxed()
                .collect(Collectors.toCollection(HashSet::new));
        while (!left.isEmpty()) {
            int from = Collections.min(left, Comparator.comparingDouble(cell -> costs[cell]));
            left.remove(from);
            left.forEach(to -> costs[to] = Math.min(costs[to], costs[from] + step(grid, from, to)));
        }
        return costs;
    }

    private static double step(NavGrid grid, int from, int to) {
        if (grid.links().open().stream().anyMatch(link -> link.from() == from && link.to() == to)) {
            return 1;
        }
        double length = grid.centreOf(from).distanceTo(grid.centreOf(to));
        boolean cutsACorner = grid.isWall(from % SIDE, to / SIDE) || grid.isWall(to % SIDE, from / SIDE);
        return length > 1.5 || cutsACorner ? Double.POSITIVE_INFINITY : length * grid.costOf(to);
    }
}
