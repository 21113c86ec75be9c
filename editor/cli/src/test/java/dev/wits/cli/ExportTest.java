package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    private static final String VERSION_ONE = """
            {
              "bundle": 1,
              "root": {"element": "Wits", "attributes": {"Version": "1"}, "children": [
                {"element": "Tree", "attributes": {"Name": "A"}, "children": [
                  {"element": "Wait", "attributes": {"Duration": "1s"}}
                ]}
              ]},
              "levels": {}
            }
            """;

    @TempDir
    Path scratch;

    private Path export(Path project, String name) {
        Path bundle = scratch.resolve(name);
        assertThat(Wits.call("export", project, "--out", bundle).code()).isZero();
        return bundle;
    }

    private Path project(String name, String definitions) throws IOException {
        return Files.writeString(scratch.resolve(name + ".wits.xml"), "<Wits>" + definitions + "</Wits>");
    }

    @Test
    void aBundleHasNoTestsSoItCannotPassThem() {
        assertThat(Wits.call("test", export(Wits.OUTPOST, "ai.json")).code()).isEqualTo(Main.WRONG_CALL);
    }

    @Test
    void theOutpostAndTheStarterPlayTheSameFromABundleAlone() {
        Path starter = scratch.resolve("starter");
        Wits.call("new", starter);
        for (Path project : List.of(Wits.OUTPOST, starter)) {
            Path bundle = export(project, "far/away.json");

            assertThat(Wits.call("check", bundle).out()).contains("no problems");
            assertThat(Wits.call("run", bundle).out())
                    .contains("trace ")
                    .isEqualTo(Wits.call("run", project).out());
        }
    }

    @Test
    void aTiledLevelIsEnclosedWithItsTileset() throws IOException {
        Path tileset = Files.writeString(scratch.resolve("set.tsx"), "<tileset><tile id='0' type='wall'/></tileset>");
        Path level = Files.writeString(scratch.resolve("a.tmx"), """
                <map width='3' height='1' tilewidth='8' tileheight='8'>
                  <tileset firstgid='1' source='set.tsx'/><layer><data encoding='csv'>0,1,0</data></layer>
                </map>""");
        Path bundle = export(project("a", """
                <Scenario Name='S' Level='a.tmx'><Entity Name='hero' Behavior='A'/></Scenario>
                <Tree Name='A'><Log When='wallBetween(self, vector(2, 0))' Message='A wall.'/></Tree>"""), "far/a.json");
        Files.delete(tileset);
        Files.delete(level);
        assertThat(Wits.call("run", bundle, "--ticks", 1).out()).contains("A wall.");
    }

    @Test
    void whatIsOnlyForDesignersLeavesNoMark() throws IOException {
        String tree =
                "<Tree Name='A'><Variable Name='job' Type='Behavior' Default='B'/>%s<Sequence>%s<Run Behavior='{job}'/></Sequence></Tree>"
                        + "<Tree Name='B'><Log Message='é &amp; &lt;\"&#10;'/></Tree><Tree Name='Another'><Breakpoint/></Tree>";
        Path bare = project("bare", tree.formatted("", ""));
        Path dressed = project(
                "dressed",
                tree.formatted("<Comment>Why</Comment><Draft><Wait/></Draft>", "<!-- hm -->\r\n<Wait Disabled='true'/>")
                        + "<Test Name='t' Behavior='A'><Set Variable='job' Value=\"'Another'\"/></Test><Layout/>");
        Path bundle = export(dressed, "dressed.json");

        assertThat(bundle).content().doesNotContain("Why", "Wait", "hm", "Test", "Layout");
        assertThat(programOf(bundle)).isEqualTo(programOf(export(bare, "bare.json")));
        assertThat(Wits.call("run", bundle, "--behavior", "A", "--ticks", 2).out())
                .contains("é & <\"")
                .isEqualTo(Wits.call("run", dressed, "--behavior", "A", "--ticks", 2)
                        .out());
    }

    private static JsonNode programOf(Path bundle) throws IOException {
        return ((ObjectNode) new ObjectMapper().readTree(bundle.toFile())).without("sourceMap");
    }

    @Test
    void aBundleWithoutSourcesChecksAndPlays() {
        Path horde = Wits.ROOT.resolve("samples/horde");
        Path bundle = scratch.resolve("ai.json");
        Wits.call("export", horde, "--out", bundle, "--no-source");

        assertThat(bundle).content().doesNotContain("<Wits");
        assertThat(Wits.call("check", bundle).out()).contains("no problems");
        assertThat(Wits.call("run", bundle, "--ticks", 100).out())
                .contains("trace ")
                .isEqualTo(Wits.call("run", horde, "--ticks", 100).out());
        assertThat(Wits.call("run", bundle, "--behavior", "Zombei").err()).contains("did you mean 'Zombie'");
        assertThat(Wits.call("run", bundle, "--debug").out()).contains("--no-source");
    }

    @Test
    void aProjectWithErrorsLeavesTheOldBundleInPlace() throws IOException {
        Path bundle = Files.writeString(scratch.resolve("ai.json"), "old");

        Wits result = Wits.call("export", project("broken", "<Tree Name='A'><Wiat/></Tree>"), "--out", bundle);

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("broken.wits.xml:1:22: error");
        assertThat(bundle).hasContent("old");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "bundle": 1 | "bundle": 3  | error: this is a bundle of version 3
            "bundle": 1 | "bundle": 1.5 | there is no version 1.5
            "bundle": 1 | "packet": 1  | this JSON is not a bundle
            "1s"        | 1            | a bundle needs a JSON string here
            "Wait"      | "Wait><Evil" | cannot name an element
            "levels": {} | "levels": { | the file ends where JSON needs
            """)
    void aDamagedBundleOfVersionOneIsRefusedAtThePlace(String old, String now, String why) throws IOException {
        Path bundle = Files.writeString(scratch.resolve("a.json"), VERSION_ONE.replace(old, now));

        Wits result = Wits.call("check", bundle);

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains(why);
    }

    @Test
    void aBundleThatWasEditedAsJsonIsJudgedAsJson() throws IOException {
        Path bundle = scratch.resolve("a.json");
        String text = VERSION_ONE;

        Files.writeString(bundle, text.replace("\"bundle\": 1", "\"bundle\": 1.0"));
        assertThat(Wits.call("check", bundle).code()).isZero();

        Files.writeString(bundle, "// Ours\n" + text);
        assertThat(Wits.call("check", bundle).out()).contains(":1:1: error: JSON needs a value here");
    }

    @Test
    void aProblemInABundleOfVersionOneNamesItsLineAndColumnThere() throws IOException {
        String text = VERSION_ONE.replace("1s", "soon");
        Path bundle = Files.writeString(scratch.resolve("a.json"), text);

        assertThat(Wits.call("check", bundle).out())
                .contains(new Source(bundle.toString(), text).at(text.indexOf("soon"))
                        + ": error: 'soon' is not a duration");
    }

    @Test
    void aBundleCannotBeEdited() throws IOException {
        Path bundle = export(project("a", "<Tree Name='A'><Breakpoint/></Tree>"), "a.json");

        assertThat(Wits.call("rename", bundle, "A", "B").code()).isEqualTo(2);
        assertThat(Wits.call("edit", bundle).code()).isEqualTo(2);
    }

    @Test
    void keysCompileWhateverTheNames() throws IOException {
        Path project = project("odd", """
                <Blackboard Name="String">
                  <Variable Name="class" Type="Int"/><Variable Name="größe" Type="Float"/><Variable Name="maxHp" Type="Duration"/>
                  <Variable Name="max_hp" Type="Int[]"/><Variable Name="_" Type="Bool"/><Variable Name="wait" Type="Target"/>
                </Blackboard>
                <ObjectType Name="Job"/><Enum Name="Mood" Values="Calm"/>
                <Blackboard Name="Class"><Variable Name="job" Type="Job"/><Variable Name="moods" Type="Mood[]"/></Blackboard>
                <Blackboard Name="Events"/>
                <Tree Name='2nd "try" \\u'><Send Event="noise.shot"/></Tree>""");

        Wits.call(
                "export", project, "--out", scratch.resolve("a.json"), "--keys", scratch, "--keys-class", "my.game.Ai");

        Path source = scratch.resolve("my/game/Ai.java");
        assertThat(source)
                .content()
                .contains("NOISE_SHOT = \"noise.shot\"", "FloatKey maxHp(Library library)")
                .contains("objectKey(\"Class\", \"job\", type)", "listKey(\"Class\", \"moods\", \"String\")");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-encoding", "ASCII", source.toString()))
                .isZero();
    }

    @Test
    void theLibgdxSampleShipsWhatItsFilesExportTo() {
        Path sample = Wits.ROOT.resolve("samples/libgdx");
        Path keys = Path.of("dev/wits/samples/henhouse/Keys.java");

        Wits.call(
                "export",
                sample.resolve("ai"),
                "--out",
                scratch.resolve("ai.json"),
                "--keys",
                scratch,
                "--keys-class",
                "dev.wits.samples.henhouse.Keys");

        assertThat(sample.resolve("src/main/resources/ai.json")).hasSameTextualContentAs(scratch.resolve("ai.json"));
        assertThat(sample.resolve("src/main/java").resolve(keys)).hasSameTextualContentAs(scratch.resolve(keys));
    }
}
