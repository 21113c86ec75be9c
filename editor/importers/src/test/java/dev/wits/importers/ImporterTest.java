package dev.wits.importers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every format. */
class ImporterTest extends ImportFixture {
    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("editor/importers/src/test/resources/examples"))) {
            return files.filter(file -> file.getFileName().toString().startsWith("in."))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplePassesItsTest(Path file) throws IOException {
        importFile(file, "Main");

        assertPasses(Files.readString(file.resolveSibling("expect.wits.xml")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            root/  sequence/    bark times:two                                    | 3:16: error: a value is
            sequence/  invert/  bark                                              | 2:3: error: invert: this needs a task
            sequence/  bark/bark                                                  | 3:1: error: bark: a tree has one top task
            root/  bark\u00a0times:2                                              | 2:7: error: the invisible character NO-BREAK SPACE
            '```json/{"root": "a", "nodes": {}}'                                  | 1:1: error: JSON needs a value
            root/  wait seconds:"zipf,1"                                          | 2:3: error: wait: seconds needs a number
            {"root": "a", "nodes": {"a": {"name": "Inverter", "child": "a"}}}     | 1:60: error: 'a': this node is the child of two
            {"root": "a", "nodes": {"a": }}                                       | 1:30: error: JSON needs a value
            <root><BehaviorTree ID="A">/<SubTree ID="A"></SubTree></BehaviorTree></root> | 2:1: error
            <root><BehaviorTree ID="A">/<Sequence></BehaviorTree></root>          | source.txt:2:
            """)
    void aBrokenFileIsRefusedAtThePlace(String text, String why) {
        assertRefused(importText(text.replaceAll("(?<!<)/", "\n")), why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <html lang="en"/>          | starts with <html> cannot be imported; Wits imports SCXML
            <root BTCPP_format="4"/>   | there is nothing to import
            {"nodes": {}}              | this kind of file cannot be imported; Wits imports SCXML
            <!DOCTYPE scxml><scxml/>   | DOCTYPE
            ''                         | the file is empty; there is nothing to import
            <scxml/>                   | the chart has no states
            """)
    void otherFilesAreRefused(String text, String why) {
        String problems = importText(text);

        assertRefused(problems, why);
        assertThat(problems).startsWith("source.txt:1:1: error: ");
    }

    @Test
    void eachFormatHasALimit(@TempDir Path folder) throws Exception {
        String half =
                "<BehaviorTree ID='B'><Sequence>" + "<AlwaysSuccess/>".repeat(130_000) + "</Sequence></BehaviorTree>";
        Files.writeString(folder.resolve("one.xml"), "<root>" + half + "</root>");
        Files.writeString(folder.resolve("two.xml"), "<root>" + half + "</root>");
        String keys =
                IntStream.range(0, 600).mapToObj(i -> "<Do a='{k" + i + "}'/>").collect(Collectors.joining());

        assertThat(importing(folder, "a.tree", "root\n  sequence\n" + "    (a) (b) c\n".repeat(90_000)))
                .contains("a.tree:83335:", "more than 250,000 nodes");
        assertThat(importing(
                        folder, "a.json", "{\"root\": \"0\", \"nodes\": [" + "\n{\"name\": \"A\"},".repeat(300_000)))
                .contains("a.json:250002:", "more than 250,000 nodes");
        assertThat(importing(folder, "a.xml", "<root><include path='one.xml'/><include path='two.xml'/></root>"))
                .contains("two.xml:1:", "more than 250,000 nodes");
        assertThat(importing(
                        folder,
                        "b.xml",
                        "<root BTCPP_format='4'><BehaviorTree ID='Top'><SubTree ID='A' x='{y}'/></BehaviorTree>"
                                + "<BehaviorTree ID='A'><Sequence>" + keys
                                + "<SubTree ID='B' _autoremap='true'/>".repeat(600)
                                + "</Sequence></BehaviorTree><BehaviorTree ID='B'><Sequence>" + keys
                                + "</Sequence></BehaviorTree></root>"))
                .contains("b.xml:1:", "expand to more than 250,000");
    }

    private String importing(Path folder, String name, String text) throws IOException {
        return importFile(Files.writeString(folder.resolve(name), text), "");
    }
}
