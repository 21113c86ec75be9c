package dev.wits.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.schema.xml.Document;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A project's Up and UnitsPerMetre. What pickers make of them is in the conformance case "space". */
class SpaceTest {
    private static final String CENTIMETRES = "<Project Up='y' UnitsPerMetre='100'/>";

    private final List<Double> speeds = new ArrayList<>();

    private Library.Builder game() {
        return Library.builder().action("Walk", node -> {
            FloatValue speed = node.number("Speed", 0.07);
            node.describe("Speed").unit("m/s").range(0, 20);
            return agent -> speeds.add(speed.get(agent)) ? Status.SUCCESS : Status.FAILURE;
        });
    }

    private Library fromBundle(String bundle) {
        return game().load("ai.json", new ByteArrayInputStream(bundle.getBytes(UTF_8)))
                .build();
    }

    private String bundleOf(String definitions) {
        Document palette = Document.of("palette", game().palette());
        return new String(Bundles.of("<Wits>" + definitions + "</Wits>", palette), UTF_8);
    }

    @Test
    void defaultsAndRangesInMetresFollowTheUnitFromFilesAndFromABundle() {
        String definitions = CENTIMETRES
                + "<Tree Name='T'><Sequence><Action Type='Walk'/><Action Type='Walk' Speed='2000'/></Sequence></Tree>";

        for (Library library : List.of(Rig.load(game(), definitions).build(), fromBundle(bundleOf(definitions)))) {
            Simulation simulation = library.simulate(World.EMPTY, 1);
            simulation.spawn("T");
            speeds.clear();
            simulation.tick(1);

            assertThat(speeds).containsExactly(7.0, 2000.0);
            assertThat(library.warnings()).isEmpty();
            assertThat(List.of(library.up(), simulation.up())).containsOnly(Up.Y);
            assertThat(List.of(library.unitsPerMetre(), simulation.unitsPerMetre()))
                    .containsOnly(100.0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Up='X'               | 1    | Up cannot be 'X'
            UnitsPerMetre='0'    | 1    | UnitsPerMetre cannot be 0
            UnitsPerMetre='cm'   | 1    | 'cm' is not a number
            UnitsPerMetre='100'  | 2001 | make it from 0 to 2000
            """)
    void aMistakeIsLocated(String settings, int speed, String message) {
        String definitions =
                "<Project " + settings + "/><Tree Name='T'><Action Type='Walk' Speed='" + speed + "'/></Tree>";

        assertThatThrownBy(() -> Rig.load(game(), definitions).build())
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("test.wits.xml:2:", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "up":"Y"              | "up":"X"           | not an axis
            "unitsPerMetre":100.0 | "unitsPerMetre":-1 | out of range
            """)
    void aDamagedBundleIsRefused(String from, String to, String message) {
        String bundle = bundleOf(CENTIMETRES).replace(from, to);

        assertThatThrownBy(() -> fromBundle(bundle)).hasMessageContaining(message);
    }

    @Test
    void aSaveThatWasMadeWithOtherAxesIsListed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("ai.wits.xml"), "<Wits/>");
        Library flat = Library.builder().load(file).build();
        Files.writeString(file, "<Wits><Project Up='Y' UnitsPerMetre='100'/></Wits>");
        Library turned = Library.builder().load(file).build();
        byte[] save = turned.simulate(World.EMPTY, 1).save();

        assertThat(turned.simulate(World.EMPTY, 1).restore(save, (id, name) -> null))
                .isEmpty();
        assertThat(flat.simulate(World.EMPTY, 1).restore(save, (id, name) -> null))
                .singleElement()
                .asString()
                .contains("made with Up=Y UnitsPerMetre=100 and the project has Up=Z UnitsPerMetre=1");
    }

    @Test
    void aReloadCannotTurnTheWorldOver(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("ai.wits.xml"), "<Wits/>");
        Library library = Library.builder().load(file).build();
        Simulation simulation = library.simulate(World.EMPTY, 1);
        Files.writeString(file, "<Wits><Project Up='Y'/></Wits>");

        assertThatThrownBy(() -> library.reread().adopt(simulation))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("cannot change while the game runs");
    }
}
