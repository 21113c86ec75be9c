package dev.wits.editor.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.diagram.paint.Ruler;
import dev.wits.diagram.scenario.ScenarioDiagram;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.Outline;
import dev.wits.workspace.scenario.BadLevel;
import dev.wits.workspace.scenario.Level;
import dev.wits.workspace.scenario.LevelCheck;
import dev.wits.workspace.scenario.LevelFiles;
import dev.wits.world.level.LevelReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The editor reads levels by itself, since it may not depend on any one game. It must read them as the sandbox does. */
class SandboxAgreementTest {
    private static final String LEVEL = "type octile\nheight 3\nwidth 4\nmap\n.@GO\nST..\n..W.\n";

    /** Returns a level's walls and a margin round them, or where and why it is refused. */
    private static String byEditor(byte[] file) {
        try {
            Level level = Level.read(Document.read("a.map", file));
            return picture(level.width(), level.height(), level::isWall);
        } catch (BadLevel bad) {
            return bad.getMessage();
        }
    }

    private static String bySandbox(byte[] file) {
        try {
            var level = LevelReader.read(file);
            return picture(level.width(), level.height(), level::isWall);
        } catch (dev.wits.world.level.BadLevel bad) {
            return "a.map, line " + bad.line() + ", column " + bad.column() + ": " + bad.getMessage() + ".";
        }
    }

    private static String picture(int width, int height, BiPredicate<Integer, Integer> isWall) {
        StringBuilder picture = new StringBuilder();
        for (int y = -1; y <= height; y++) {
            for (int x = -1; x <= width; x++) {
                picture.append(isWall.test(x, y) ? '#' : ' ');
            }
            picture.append('\n');
        }
        return picture.toString();
    }

    private static void assertAgreed(String text, Charset charset) {
        byte[] file = text.getBytes(charset);
        assertThat(byEditor(file)).as(text).isEqualTo(bySandbox(file));
    }

    @Test
    void everyLetterMeansTheSame() {
        for (char letter = 0; letter < 256; letter++) {
            assertAgreed(LEVEL.replace('W', letter), StandardCharsets.UTF_8);
        }
    }

    @Test
    void soDoEncodingsAndLineEnds() {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            for (String end : List.of("\n", "\r\n", "\r", " \n\n")) {
                assertAgreed(LEVEL.replace("\n", end), charset);
                assertAgreed("\uFEFF" + LEVEL.replace("\n", end).strip(), charset);
            }
        }
    }

    @Test
    void aDamagedLevelIsReadOrRefusedAlike() {
        Random random = new Random(1);
        List<String> scraps =
                List.of("", "", "\n", "\r\n", " ", "\t", "@", ".", "0", "2049", "map\n", "WIDTH 3\n", "é");
        for (int i = 0; i < 2000; i++) {
            StringBuilder text = new StringBuilder(LEVEL);
            for (int slips = 1 + random.nextInt(2); slips > 0; slips--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), scraps.get(random.nextInt(scraps.size())));
            }
            assertAgreed(text.toString(), StandardCharsets.UTF_8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"16room_000.map", "maze512-32-0.map", "random512-10-0.map"})
    void theMovingAiBenchmarksHaveTheSameWalls(String name) throws IOException {
        Path map = Path.of(System.getProperty("wits.root"), "../shared/data/movingai", name);
        assumeTrue(Files.exists(map), "The Moving AI benchmarks are not in ../shared/data");
        byte[] file = Files.readAllBytes(map);
        assertThat(byEditor(file)).hasLineCount(514).isEqualTo(bySandbox(file));
    }

    @Test
    void thePageFlagsJustWhatTheSandboxRefuses(@TempDir Path folder) throws IOException {
        StringBuilder xml = new StringBuilder("<Wits><Scenario Name='S' Level='a.map'>\n");
        List<Double> steps = List.of(-0.51, -0.5, 0.0, 0.49, 0.5, 1.0, 1.5, 2.49, 2.5, 3.0, 3.5);
        for (double x : steps) {
            for (double y : steps) {
                xml.append("<Marker Name='" + x + " " + y + "' X='" + x + "' Y='" + y + "'/>\n");
            }
        }
        Files.writeString(folder.resolve("a.wits.xml"), xml + "</Scenario></Wits>");
        Files.writeString(folder.resolve("a.map"), LEVEL);
        Workspace workspace = Workspace.open(folder);
        Element scenario = new Outline(workspace.documents()).definitions().get(0);
        LevelGround ground = LevelGround.read(new LevelFiles(workspace).of(scenario), brush -> {});

        List<String> refused = Sandbox.check(folder).stream()
                .map(problem -> problem.message().replaceAll(";.*", "").replace("the map", "the level"))
                .toList();
        assertThat(ScenarioDiagram.of(scenario, ground, Ruler.BUNDLED).misplaced())
                .hasSizeBetween(40, 100)
                .extracting(token -> "\"" + token.title() + "\" is " + token.objection())
                .containsExactlyElementsOf(refused);
        assertThat(LevelCheck.of(workspace).findings())
                .extracting(finding -> finding.message().replaceAll(";.*", ""))
                .containsExactlyElementsOf(refused);
    }
}
