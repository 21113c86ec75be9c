package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.workspace.Workspace;
import dev.wits.workspace.scenario.LevelCheck;
import dev.wits.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that take a mesh, or a scenario that names one. */
class MeshCommandsTest {
    private static final String BODY = "--up y --height 2 --radius 0.6 --climb 0.9 --slope 45";

    /** A floor, and beside it a ledge that is 2 higher. */
    private static final String LEDGE = """
            v 0 0 0\nv 0 0 4\nv -6 0 4\nv -6 0 0\nf 1 2 3 4
            v 0 2 0\nv 0 2 4\nv 6 2 4\nv 6 2 0\nf 5 6 7 8\nf 1 2 6 5
            """;

    @TempDir
    Path folder;

    private Path mesh;

    @BeforeEach
    void writeTheMesh() throws IOException {
        mesh = Files.writeString(folder.resolve("ledge.obj"), LEDGE);
    }

    private static Wits call(String options, Object... first) {
        return Wits.call(
                Stream.concat(Stream.of(first), Stream.of(options.split(" "))).toArray());
    }

    private Wits route(String rows, String options) throws IOException {
        return call(options, "route", mesh, "--routes", Files.writeString(folder.resolve("a.tsv"), rows));
    }

    @Test
    void routesInTheDungeonAreWithinATenthOfThePublishedOnes() throws IOException {
        Path rows = Wits.ROOT.resolve("../shared/data/meshes/dungeon-routes.tsv");
        assumeTrue(Files.exists(rows), "The dungeon is not in ../shared/data");
        Wits result = call(BODY, "route", rows.resolveSibling("dungeon.obj"), "--routes", rows);
        assertThat(result.out().lines().toList()).zipSatisfy(Files.readAllLines(rows), (length, row) -> {
            String published = row.split("\t", -1)[2];
            if (published.equals("unreachable")) {
                assertThat(length).isEqualTo(published);
            } else {
                assertThat(Double.parseDouble(length)).isCloseTo(Double.parseDouble(published), withinPercentage(10));
            }
        });
    }

    @Test
    void jumpsAreOffUnlessGiven() throws IOException {
        String rows = "start\tgoal\r\n1,2,2\t5,2,2\r\n\r\n# down\n\"4, 2, 2\"  -4,0,2\tnote\n-4,0,2\t4,2,2";
        assertThat(route(rows, BODY).out().lines()).containsExactly("4.0000", "unreachable", "unreachable");
        assertThat(route(rows, BODY + " --jump-down 2.5").out()).matches("4.0000\\R[89]\\.\\d+\\Runreachable\\R");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,2,2           | a.tsv:2:6: error: the goal belongs here
            1,2 3,4,5       | a.tsv:2:1: error: the start belongs here
            1,5,2,2 3,4,5   | a.tsv:2:1: error: the start belongs here
            1,2,2 3,NaN,5   | a.tsv:2:9: error: 'NaN' is not a number
            """)
    void aWrongRowIsRefusedAtThePlace(String row, String why) throws IOException {
        Wits result = route("1,2,2\t5,2,2\n" + row, BODY);
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out().lines()).singleElement().asString().contains(why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --up x --height 2 --radius 1            | 'x' cannot point up; write y or z
            --up y --height NaN --radius 1          | --height
            --up y --height 2 --radius 0            | radius
            --up y --height 2 --radius 1 --slope 95 | slope
            --up y --height 2                       | --radius
            """)
    void aWrongOptionIsNamed(String options, String why) throws IOException {
        Wits result = route("1,2,2\t5,2,2", options);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(why);
    }

    @Test
    void aBakedFileLoadsAndReplacesOnlyItsLike() throws IOException {
        Path baked = folder.resolve("ledge.level");
        assertThat(call(BODY, "bake", mesh, "--out", baked).code()).isZero();
        assertThat(call(BODY + " --jump-down 3 --body 3 1", "bake", mesh, "--out", baked)
                        .code())
                .isZero();
        assertThat(Level.fromBytes("ledge", Files.readAllBytes(baked)).routeLength(4, 2, 2, -4, 0, 2))
                .isBetween(8.0, 10.0);
        assertThat(call(BODY, "bake", mesh, "--out", mesh).code()).isEqualTo(2);
        assertThat(mesh).hasContent(LEDGE);
    }

    private void writeProject(String place) throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits><Project Up="Y"/><Scenario Name="S" Level="ledge.obj"><Navmesh JumpDown="3"/>
                <Entity Name="cat" %s Behavior="T"/></Scenario>
                <Tree Name="T"><Action Type="MoveTo" To="-4, 0, 2"/></Tree></Wits>""".formatted(place));
    }

    @Test
    void aBundlePlaysWithoutItsMesh() throws IOException {
        writeProject("X='4' Y='2' Z='2'");
        String played = Wits.call("run", folder, "--ticks", 100).out();
        assertThat(played).containsPattern("cat stands at -[34].\\d, 0.\\d, 2.0");
        Path bundle = folder.resolve("out/ai.json");
        assertThat(Wits.call("export", folder, "--out", bundle).code()).isZero();
        Files.delete(mesh);
        assertThat(Wits.call("run", bundle, "--ticks", 100).out()).isEqualTo(played);
        assertThat(Wits.call("check", bundle).code()).isZero();
    }

    @Test
    void theCommandAndTheEditorBothFindWhatIsOffTheNavmeshAndABrokenMesh() throws IOException {
        writeProject("X='4' Y='9' Z='2'");
        assertThat(Wits.call("check", folder).out()).contains("a.wits.xml:2:1: error: \"cat\" is off the navmesh");
        assertThat(LevelCheck.of(Workspace.open(folder)).findings())
                .singleElement()
                .asString()
                .contains("off the navmesh");
        Files.writeString(mesh, "f 1 2 99\n" + LEDGE);
        assertThat(Wits.call("check", folder).out()).contains("ledge.obj:1:7: error: there is no vertex 99");
        assertThat(LevelCheck.of(Workspace.open(folder)).findings())
                .singleElement()
                .asString()
                .contains("line 1, column 7");
    }

    @Test
    void placesOffTheNavmeshAreCountedAndMostOfThemBlameTheAxis() throws IOException {
        assertThat(route("1,2,2\t5,2,2", BODY).err()).isEmpty();
        assertThat(route("1,2,2\t5,9,2", BODY).err())
                .contains("1 of the 2 places is off")
                .doesNotContain("--up");
        assertThat(route("1,9,2\t5,9,2", BODY).err()).contains("2 of the 2 places are off", "--up");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X='4' Y='9' Z='2'/><Entity Name='dog' X='3' Y='9' Z='2' | <Project Up>
            X='4' Y='2' Z='2' size='0.6'                            | add a <BodySize>
            X='4' Y='2' Z='2' bodyHeight='2'                        | add a <BodySize>
            """)
    void theCommandAndTheEditorGiveOneErrorForAScenarioThatDoesNotSuitItsMesh(String place, String advice)
            throws IOException {
        writeProject(place);
        assertThat(Wits.call("check", folder).out()).contains(advice, "1 error,");
        assertThat(LevelCheck.of(Workspace.open(folder)).findings())
                .singleElement()
                .asString()
                .contains(advice);
    }

    @Test
    void aGitLfsPointerIsNamed() throws IOException {
        Files.writeString(mesh, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
        assertThat(route("1,2,2\t5,2,2", BODY).out()).contains("ledge.obj:1:1", "git lfs pull");
    }

    @Test
    void theBakesWarningsReachTheCommandsAndTheEditor() throws IOException {
        writeProject("X='4' Y='2' Z='2'");
        Path file = folder.resolve("a.wits.xml");
        Files.writeString(file, Files.readString(file).replace("JumpDown=\"3\"", "JumpDown=\"0.2\""));
        assertThat(Wits.call("check", folder).out()).contains("jump down", "0 errors, 1 warning");
        assertThat(LevelCheck.of(Workspace.open(folder)).findings())
                .singleElement()
                .asString()
                .contains("warning", "jump down");
        assertThat(route("1,2,2\t5,2,2", BODY + " --jump-down 0.2").err()).contains("jump down");
    }

    @Test
    void aBodyInMetresOnAMeshInCentimetresIsToldOfTheUnit() throws IOException {
        Files.writeString(mesh, "v 0 0 0\nv 0 0 2000\nv 3000 0 2000\nv 3000 0 0\nf 1 2 3 4");
        assertThat(route("1,0,2\t5,0,2", BODY.replace("0.6", "0.4") + " --units-per-metre 100")
                        .out())
                .contains("in the game's unit", "UnitsPerMetre");
    }
}
