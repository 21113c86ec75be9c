package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCommandTest {
    private static final int EVERY = 40;

    @TempDir
    Path scratch;

    private Wits route(String rows) throws IOException {
        Path map = Files.writeString(scratch.resolve("a.map"), "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.");
        return Wits.call("route", map, "--scenarios", Files.writeString(scratch.resolve("a.scen"), rows));
    }

    @Test
    void eachRowGetsALine() throws IOException {
        Wits result =
                route("version 1\r\n0\tmy map\t4\t2\t0\t0\t1\t1\t1.41\r\n\r\n0 a 4 2 0 0 3 0 0\r\n0 a 4 2 3 1 3 1 0");

        assertThat(result.out().lines()).containsExactly("1.4142", "unreachable", "0.0000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 a 4 2 0 0 4 0 1 | a.scen:2:13: error: "4" does not count cells
            0 a 5 2 0 0 1 0 1 | a.scen:2:5: error: this row is for a map of 5 by 2
            0 a 4 2           | a.scen:2:1: error: this row is too short
            """)
    void aWrongRowIsRefusedAtThePlace(String row, String why) throws IOException {
        Wits result = route("version 1\n" + row);

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains(why);
    }

    @ParameterizedTest
    @ValueSource(strings = {"16room_000.map", "maze512-32-0.map", "random512-10-0.map"})
    void lengthsAreThePublishedOnes(String name) throws IOException {
        Path map = Wits.ROOT.resolve("../shared/data/movingai").resolve(name);
        assumeTrue(Files.exists(map), "The Moving AI benchmarks are not in ../shared/data");
        List<String> all = Files.readAllLines(map.resolveSibling(name + ".scen"));
        List<String> rows = IntStream.iterate(1, row -> row < all.size(), row -> row + EVERY)
                .mapToObj(all::get)
                .toList();

        Wits result = Wits.call("route", map, "--scenarios", Files.write(scratch.resolve("some.scen"), rows));

        assertThat(result.out().lines().toList())
                .zipSatisfy(
                        rows,
                        (length, row) -> assertThat(Double.parseDouble(length))
                                .isCloseTo(Double.parseDouble(row.replaceAll(".*\t", "")), within(0.01)));
    }
}
