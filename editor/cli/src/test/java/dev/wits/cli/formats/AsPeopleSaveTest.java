package dev.wits.cli.formats;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.cli.Wits;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of file gives the same result in any encoding and with any line ending, from a folder with an awkward name. */
class AsPeopleSaveTest {
    private static final Path FILES = Wits.ROOT.resolve("editor/cli/src/test/resources/dev/wits/cli/formats");
    private static final String MARK = "\uFEFF";
    private static final List<Function<String, byte[]>> WAYS = List.of(
            text -> (MARK + text).getBytes(UTF_8),
            text -> (MARK + text.replace("\n", "\r\n")).getBytes(UTF_16LE),
            text -> (MARK + text).getBytes(UTF_16BE),
            text -> text.replace("\n", "\r\n").getBytes(UTF_8),
            text -> text.replace("\n", "\r").getBytes(UTF_8),
            text -> text.stripTrailing().getBytes(UTF_8));

    @TempDir
    Path scratch;

    private interface Reading {
        String of(Path file) throws IOException;
    }

    private void assertAllWaysAgree(String name, String expectedPart, Reading reading) throws IOException {
        Path original = FILES.resolve(name);
        String text = Files.readString(original);
        String clean = reading.of(savedAs(original, text.getBytes(UTF_8)));
        assertThat(clean).contains(expectedPart);
        for (Function<String, byte[]> way : WAYS) {
            assertThat(reading.of(savedAs(original, way.apply(text))))
                    .as("way %d", WAYS.indexOf(way))
                    .isEqualTo(clean);
        }
    }

    private Path savedAs(Path original, byte[] bytes) throws IOException {
        return Files.write(
                Files.createTempDirectory(scratch, "my AI (v2) 100% #").resolve(original.getFileName()), bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-1/camp.wits.xml", "version-1/camp.json"})
    void behavioursAndBundles(String name) throws IOException {
        assertAllWaysAgree(name, "grüß dich", file -> {
            Library library = Library.builder()
                    .action("Work", node -> {
                        node.number("Effort", 1);
                        return agent -> Status.SUCCESS;
                    })
                    .load(file)
                    .build();
            Simulation simulation = library.simulate(World.EMPTY, 1);
            StringBuilder log = new StringBuilder();
            simulation.onLog((agent, line) -> log.append(line));
            Simulation.Trace trace = simulation.startTrace();
            simulation.spawn("Day");
            IntStream.range(0, 50).forEach(tick -> simulation.tick(0.1));
            return log + trace.hash();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"seeds/yard.map", "seeds/yard.tmx", "seeds/yard.tmj"})
    void levels(String name) throws IOException {
        assertAllWaysAgree(name, "arrived", level -> {
            Files.writeString(level.resolveSibling("walk.wits.xml"), """
                    <Wits>
                      <Tree Name="Walk"><Sequence><Action Type="MoveTo" To="2, 2"/><Log Message="arrived"/></Sequence></Tree>
                      <Scenario Name="Yard" Level="%s"><Entity Name="ann" Behavior="Walk"/></Scenario>
                    </Wits>""".formatted(level.getFileName()));
            return Wits.call("run", level.getParent(), "--ticks", 60).out();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"seeds/dog.tree", "seeds/door.xml", "seeds/lamp.scxml", "seeds/cat.json"})
    void imports(String name) throws IOException {
        assertAllWaysAgree(name, "<Wits", file -> {
            Path out = file.resolveSibling("out");
            Wits.call("import", file, "--out", out);
            try (Stream<Path> written = Files.list(out)) {
                return Files.readString(written.findFirst().orElseThrow());
            }
        });
    }
}
