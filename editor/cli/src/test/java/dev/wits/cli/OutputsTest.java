package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An output replaces an earlier one of its kind, and nothing else. */
class OutputsTest {
    private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    private static final String LEVEL = """
            {"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
             "layers": [], "tilesets": [{"firstgid": 1, "image": "tiles.png"}]}""";
    private static final String PROJECT = """
            <Wits>
              <Tree Name="T"><AlwaysSucceed/></Tree>
              <Test Name="t" Behavior="T"><Tick/><Expect Status="Success"/></Test>
              <Scenario Name="Yard" Level="yard.json"/>
            </Wits>""";

    @TempDir
    Path folder;

    private Path level;
    private Path project;

    @BeforeEach
    void writeProject() throws IOException {
        level = Files.writeString(folder.resolve("yard.json"), LEVEL);
        project = Files.writeString(folder.resolve("a.wits.xml"), PROJECT);
    }

    private Wits call(String command, Object... more) {
        List<Object> words = new ArrayList<>(List.of(command.split(" ")));
        words.add(1, project);
        words.addAll(List.of(more));
        return Wits.call(words.toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "export --out, json",
        "render --behavior T --out, svg",
        "render --behavior T --out, png",
        "run --ticks 1 --record, witsrec",
        "test --junit, xml",
        "test --coverage, html"
    })
    void onlyAnEarlierOutputOrAnEmptyFileIsReplaced(String command, String extension) throws IOException {
        Path notes = Files.writeString(folder.resolve("notes." + extension), "mine");
        for (Path precious : List.of(
                level,
                notes,
                folder.resolve("missing/../notes." + extension),
                Files.createSymbolicLink(folder.resolve("soft." + extension), project),
                Files.createLink(folder.resolve("hard." + extension), level))) {
            assertThat(call(command, precious).code()).as("%s", precious).isEqualTo(Main.WRONG_CALL);
        }
        assertThat(level).hasContent(LEVEL);
        assertThat(project).hasContent(PROJECT);
        assertThat(notes).hasContent("mine");

        Path output = Files.createFile(folder.resolve("output." + extension));
        assertThat(call(command, output).code()).isZero();
        assertThat(output).isNotEmptyFile();
        assertThat(call(command, output).code()).isZero();
    }

    @Test
    void anArtistsPngIsLeftAlone() throws IOException {
        Path art = folder.resolve("art.png");
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", art.toFile());
        byte[] before = Files.readAllBytes(art);

        assertThat(call("render --behavior T --out", art).err()).contains("not marked", "delete it first");
        assertThat(art).hasBinaryContent(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render --behavior T --out | svg | <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="4"/></svg>
            render --behavior T --out | svg | <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" viewBox="0 0 8 8"><title>Logo</title><path d="M0 0L0 8C1 8 2 7 3 6L8 0Z"/></svg>
            test --junit | xml | <testsuite name="GameTest" tests="1"><testcase name="a"/></testsuite>
            test --junit | xml | <testsuites tests="1" failures="0" errors="0" time="0.100"> <testsuite name="s" tests="1" failures="0" errors="0" time="0.100" skipped="0"> <testcase name="a" classname="b" time="0.100"/></testsuite></testsuites>
            """)
    void anotherToolsFileOfTheSameFormatIsLeftAlone(String command, String extension, String xml) throws IOException {
        Path other = Files.writeString(folder.resolve("other." + extension), DECLARATION + xml);

        assertThat(call(command, other).err()).contains("from Wits", "delete it first");
        assertThat(other).hasContent(DECLARATION + xml);
    }

    @Test
    void aReportFromBeforeTheyWereMarkedIsReplaced() throws IOException {
        Path report = Files.writeString(folder.resolve("results.xml"), DECLARATION + """
                <testsuites tests="1" failures="0" errors="0" time="0.191">
                  <testsuite name="ai" tests="1" failures="0" errors="0" time="0.191" skipped="0">
                    <testcase name="old" classname="a" file="a.wits.xml" line="1" time="0.191"/>
                  </testsuite>
                </testsuites>
                """);

        assertThat(call("test --junit", report).code()).isZero();
        assertThat(report).content().contains("name=\"t\"");
    }

    @Test
    void aPictureLeavesTheImageOfATileset() throws IOException {
        byte[] png = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
        Path tiles = Files.write(folder.resolve("tiles.png"), png);

        assertThat(call("render --behavior T --out", tiles).err()).contains("an image that a level uses");
        assertThat(tiles).hasBinaryContent(png);
    }

    @Test
    void twoOutputsCannotShareAFile() throws IOException {
        Path alias = Files.createSymbolicLink(folder.resolve("alias"), folder);

        assertThat(call("test --junit", folder.resolve("report"), "--coverage", alias.resolve("report"))
                        .err())
                .contains("both name");
        assertThat(call("export --keys-class Keys --out", folder.resolve("Keys.java"), "--keys", alias)
                        .err())
                .contains("would both be");
        assertThat(folder.resolve("report")).doesNotExist();
        assertThat(folder.resolve("Keys.java")).doesNotExist();
    }

    @Test
    void noBundleIsWrittenIfItsKeysCannotBe() throws IOException {
        Path source = Files.writeString(folder.resolve("Keys.java"), "class Keys {}");

        assertThat(call("export --keys-class Keys --out", folder.resolve("ai.json"), "--keys", folder)
                        .code())
                .isEqualTo(Main.FAILED);
        assertThat(source).hasContent("class Keys {}");
        assertThat(folder.resolve("ai.json")).doesNotExist();
    }
}
