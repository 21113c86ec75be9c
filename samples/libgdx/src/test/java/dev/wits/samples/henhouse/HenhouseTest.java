package dev.wits.samples.henhouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Simulation;
import dev.wits.testkit.junit.WitsTests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class HenhouseTest {
    private static final Path AI = Path.of("ai");

    @TestFactory
    Stream<DynamicTest> theDesignersTests() {
        return WitsTests.in(AI, Actions.builder().palette());
    }

    @Test
    void thePaletteIsCurrent() {
        assertThat(AI.resolve("palette.wits.xml")).hasContent(Actions.builder().palette());
    }

    @Test
    void theBundlePlaysAsTheXmlDoes() throws IOException {
        assertThat(traceOfAHunt(Main.shipped()))
                .isEqualTo(traceOfAHunt(Actions.builder().load(AI).build()));
    }

    @Test
    void anEditTakesEffectAndABrokenOneDoesNot(@TempDir Path folder) throws IOException {
        Path file = Files.copy(AI.resolve("farm.wits.xml"), folder.resolve("farm.wits.xml"));
        Development development = new Development(folder);
        Yard yard = new Yard(development.library(), 1);

        for (String text : List.of(Files.readString(file).replaceAll("Speed=\"[\\d.]+\"", "Speed=\"0\""), "<Wits>")) {
            Files.writeString(file, text);
            Files.setLastModifiedTime(file, FileTime.fromMillis(1000L * text.length()));
            development.reloadIfChanged(yard.simulation);
            List<Double> before = yard.animals().stream().map(Animal::x).toList();
            IntStream.range(0, 60).forEach(unused -> yard.tick(1.0 / 60, 0, 0));

            assertThat(yard.animals().stream().map(Animal::x)).isEqualTo(before);
        }
    }

    /** Plays a fox that runs straight at the next animal. */
    private static String traceOfAHunt(Library library) {
        Yard yard = new Yard(library, 7);
        Simulation.Trace trace = yard.simulation.startTrace();
        for (int tick = 0; tick < 3600; tick++) {
            Animal prey = yard.animals().get(1);
            yard.tick(1.0 / 60, prey.x() - yard.fox.x(), prey.y() - yard.fox.y());
        }
        assertThat(yard.caught()).isPositive();
        assertThat(yard.lives()).isLessThan(3);
        return trace.hash();
    }
}
