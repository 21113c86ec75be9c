package dev.wits.world.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathsTest {
    @Test
    void aClearWayIsOneStraightLine() throws BadLevel {
        assertThat(new Paths(Levels.of("....", "....")).find(new Spot(0, 0), new Spot(3, 1)))
                .containsExactly(new Spot(3, 1));
    }

    @Test
    void aPathTurnsOnlyAtCorners() throws BadLevel {
        assertThat(new Paths(Levels.of("....", "@@@.", "....")).find(new Spot(0, 0), new Spot(0, 2)))
                .containsExactly(new Spot(3, 0), new Spot(3, 2), new Spot(0, 2));
    }

    @Test
    void thereIsNoWayIntoAWallOffTheMapOrThroughACorner() throws BadLevel {
        Paths paths = new Paths(Levels.of(".@", "@."));
        assertThat(List.of(new Spot(1, 0), new Spot(-3, 0), new Spot(1, 1)))
                .allSatisfy(goal -> assertThat(paths.find(new Spot(0, 0), goal)).isEmpty());
    }

    @Test
    void aSearchAllocatesNothing() throws BadLevel {
        Paths paths = new Paths(Levels.of("....", "@@@.", "...."));
        Spot from = new Spot(0, 0);
        Spot to = new Spot(0, 2);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            double length = paths.length(from, to);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(length).isEqualTo(8);
        }
        assertThat(least).isZero();
    }

    @Property(seed = "1", tries = 300)
    void noPathTouchesAWall(@ForAll long seed) throws BadLevel {
        Random random = new Random(seed);
        String[] rows = new String[12];
        Arrays.setAll(
                rows,
                y -> random.ints(12, 0, 5).mapToObj(n -> n == 0 ? "@" : ".").collect(Collectors.joining()));
        Level level = Levels.of(rows);
        Spot at = new Spot(random.nextDouble(11), random.nextDouble(11));
        Spot goal = new Spot(random.nextDouble(11), random.nextDouble(11));
        Paths paths = new Paths(level);
        boolean connected = paths.connects(at, goal);
        for (Spot corner : paths.find(at, goal)) {
            while (!at.equals(corner)) {
                at = at.towards(corner, 0.01);
                assertThat(level.isWall(at)).isFalse();
            }
        }
        assertThat(at.equals(goal)).isEqualTo(connected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"16room_000.map", "maze512-32-0.map", "random512-10-0.map"})
    void pathsAreAsShortAsMovingAisOptimalOnes(String name) throws Exception {
        Path map = Path.of(System.getProperty("wits.root"), "../shared/data/movingai", name);
        assumeTrue(Files.exists(map), "The Moving AI benchmarks are not in ../shared/data");
        Paths paths = new Paths(LevelReader.read(Files.readAllBytes(map)));
        List<String> rows = Files.readAllLines(map.resolveSibling(name + ".scen"));
        for (int row = 1; row < rows.size(); row += rows.size() / 15) {
            double[] numbers = Arrays.stream(rows.get(row).split("\t"))
                    .skip(4)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            List<Spot> cells = paths.cellsBetween(new Spot(numbers[0], numbers[1]), new Spot(numbers[2], numbers[3]));
            double length = 0;
            for (int i = 1; i < cells.size(); i++) {
                length += cells.get(i - 1).distanceTo(cells.get(i));
            }
            assertThat(length).as("row %d", row).isCloseTo(numbers[4], within(0.01));
        }
    }
}
