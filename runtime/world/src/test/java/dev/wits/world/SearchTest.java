package dev.wits.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.navmesh.Navmesh;
import dev.wits.world.navmesh.NavmeshQuery;
import dev.wits.world.path.GridQuery;
import dev.wits.world.path.PathQuery;
import dev.wits.world.path.Pathfinder;
import dev.wits.world.path.Waypoint;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The searches themselves, against their known answers. */
class SearchTest {
    private static final double ANY_LENGTH = Double.POSITIVE_INFINITY;

    private static List<Waypoint> answer(PathQuery query) {
        WorkBudget budget = new WorkBudget(1_000_000);
        budget.submit(query);
        while (query.answer() == null) {
            budget.renew();
        }
        return query.answer();
    }

    private static List<Waypoint> cornersTo(Level level, Spot goal) {
        return answer(
                new GridQuery(new Pathfinder(new NavGrid(level.plan)), new Spot(0, 0), List.of(goal), false, null));
    }

    @Test
    void aClearWayIsOneStraightLine() {
        assertThat(cornersTo(Levels.of("....", "...."), new Spot(3, 1)))
                .map(Waypoint::at)
                .containsExactly(new Spot(3, 1));
    }

    @Test
    void aPathTurnsOnlyAtCorners() {
        assertThat(cornersTo(Levels.of("....", "@@@.", "...."), new Spot(0, 2)))
                .map(Waypoint::at)
                .containsExactly(new Spot(3, 0), new Spot(3, 2), new Spot(0, 2));
    }

    @Test
    void thereIsNoWayIntoAWallOffTheMapOrThroughACorner() {
        assertThat(List.of(new Spot(1, 0), new Spot(-3, 0), new Spot(1, 1)))
                .allSatisfy(goal ->
                        assertThat(cornersTo(Levels.of(".@", "@."), goal)).isEmpty());
    }

    @Test
    void aSearchAllocatesNothing() {
        Pathfinder pathfinder = new Pathfinder(new NavGrid(Levels.of("....", "@@@.", "....").plan));
        Spot from = new Spot(0, 0);
        Spot to = new Spot(0, 2);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            double length = pathfinder.cost(from, to, ANY_LENGTH);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(length).isEqualTo(8);
        }
        assertThat(least).isZero();
    }

    @Property(seed = "1", tries = 200)
    void everyPlannerReachesWhatTheGridDoesAndTouchesNoWall(@ForAll long seed) {
        Random random = new Random(seed);
        NavGrid grid = new NavGrid(Levels.random(random, 20, 4).plan);
        Pathfinder pathfinder = new Pathfinder(grid);
        Spot from = new Spot(random.nextDouble(19), random.nextDouble(19));
        List<Spot> goals = List.of(new Spot(random.nextDouble(19), random.nextDouble(19)));
        boolean connected = pathfinder.cost(from, goals.get(0), ANY_LENGTH) < ANY_LENGTH;
        for (PathQuery query : List.of(
                new GridQuery(pathfinder, from, goals, false, null),
                new GridQuery(pathfinder, from, goals, true, null),
                new NavmeshQuery(new Navmesh(grid), pathfinder, from, goals, null))) {
            Spot at = from;
            for (Waypoint corner : answer(query)) {
                while (!at.equals(corner.at())) {
                    at = at.towards(corner.at(), 0.01);
                    assertThat(grid.isWall(at)).isFalse();
                }
            }
            assertThat(at.equals(goals.get(0))).isEqualTo(connected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"16room_000.map", "maze512-32-0.map", "random512-10-0.map"})
    void pathsAreAsShortAsMovingAisAndThoseOverAreasWithinATenth(String name) throws IOException {
        Path map = Path.of(System.getProperty("wits.root"), "../shared/data/movingai", name);
        assumeTrue(Files.exists(map), "The Moving AI benchmarks are not in ../shared/data");
        Pathfinder pathfinder = new Pathfinder(new NavGrid(Level.read(map).plan));
        List<String> rows = Files.readAllLines(map.resolveSibling(name + ".scen"));
        DoubleSummaryStatistics detours = new DoubleSummaryStatistics();
        for (int row = 1; row < rows.size(); row += rows.size() / 40) {
            double[] numbers = Arrays.stream(rows.get(row).split("\t"))
                    .skip(4)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            Spot from = new Spot(numbers[0], numbers[1]);
            Spot to = new Spot(numbers[2], numbers[3]);
            assertThat(pathfinder.cost(from, to, ANY_LENGTH)).as("row %d", row).isCloseTo(numbers[4], within(0.01));
            detours.accept(pathfinder.costOverAreas(from, to) / numbers[4]);
        }
        assertThat(detours.getAverage()).isBetween(1.0, 1.1);
    }
}
