package dev.wits.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import dev.wits.protocol.history.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit is refused by name, in a process with a small heap. */
class LimitsTest {
    private static final int MILLION = 1_000_000;
    private static final String WAIT = "<Wait Duration='1'/>";

    @TempDir
    Path folder;

    @Test
    void inBehaviourFiles() throws Exception {
        write(folder, "a", " ".repeat(64 << 20));
        write(folder, "b", tree("B", "<Invert>".repeat(100_000) + WAIT + "</Invert>".repeat(100_000)));
        write(folder, "c", tree("C", "<Condition That='" + "(".repeat(MILLION) + "true" + ")".repeat(MILLION) + "'/>"));
        write(folder, "d", chain("D", 300, i -> "<Run Behavior='D" + i + "'/>"));
        write(
                folder,
                "e",
                chain("E", 100, i -> "<Sequence>" + ("<Run Behavior='E" + i + "'/>").repeat(2) + "</Sequence>"));
        Files.writeString(
                folder.resolve("f.wits.xml"), "<!DOCTYPE Wits [<!ENTITY a SYSTEM 'a.wits.xml'>]><Wits>&a;</Wits>");
        write(folder, "g", tree("G", "<Sequence>" + WAIT.repeat(MILLION) + "</Sequence>"));

        Wits result = Wits.process(folder, List.of("-Xmx256m"), "check", folder);

        assertThat(result.out() + result.err())
                .contains(
                        "a.wits.xml:1:1: error: the file is larger than 64 MB",
                        "elements are nested more than 256 levels deep",
                        "the expression is nested more than 256 levels deep",
                        "calls are nested more than 256 levels deep",
                        "more than 1,000,000 nodes once its calls are expanded",
                        "f.wits.xml:1:1: error: a DOCTYPE is not allowed",
                        "g.wits.xml:1:7: error: this holds more than 1,000,000 nodes");
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void inABundle() throws Exception {
        Path bundle = Files.writeString(
                folder.resolve("ai.json"),
                "{\"bundle\": 1, \"root\": {\"element\": \"Wits\", \"children\": [\n{\"element\": \"Tree\", \"children\": ["
                        + "{\"element\": \"Sequence\"},".repeat(MILLION) + "{\"element\": \"Sequence\"}]}]}}");

        assertThat(Wits.process(folder, List.of("-Xmx256m"), "check", bundle).out())
                .contains("ai.json:2:1: error: this holds more than 1,000,000 nodes");
    }

    @Test
    void inARunningGame() throws Exception {
        write(folder, "a", tree("G", """
                <Variable Name="s" Type="String" Default="a"/><Variable Name="l" Type="Float[]" Default="[0.123456789]"/>
                <Sequence><AlwaysSucceed><Set Variable="s" Value="s + s"/></AlwaysSucceed>
                <Set Variable="l" Value="l + l"/></Sequence>"""));
        Path recording = folder.resolve("a.witsrec");

        Wits result = Wits.process(
                folder, List.of("-Xmx256m"), "run", folder, "--behavior", "G", "--ticks", 30, "--record", recording);

        assertThat(result.out() + result.err())
                .contains("more than 100,000 characters, which is", "more than 1,000,000 items, which is");
        assertThat(Recording.read(recording).history().latest().tick()).isEqualTo(30);
    }

    @Test
    void inAnImportThatWouldFillTheHeap() throws Exception {
        Path chart = Files.writeString(
                folder.resolve("a.scxml"), "<scxml>" + "\n<state id='a'/>".repeat(MILLION) + "</scxml>");

        Wits result = Wits.process(folder, List.of("-Xmx256m"), "import", chart, "--out", folder.resolve("out"));

        assertThat(result.out()).contains("a.scxml:250001:1: error: from here on there are more than 250,000 nodes");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    private static String tree(String name, String body) {
        return "<Tree Name='" + name + "'>" + body + "</Tree>";
    }

    /** Makes trees that each run the next. */
    private static String chain(String name, int length, IntFunction<String> bodyThatRuns) {
        return IntStream.rangeClosed(0, length)
                .mapToObj(i -> tree(name + i, i < length ? bodyThatRuns.apply(i + 1) : WAIT))
                .collect(Collectors.joining());
    }

    private static void write(Path folder, String name, String definitions) throws IOException {
        Files.writeString(folder.resolve(name + ".wits.xml"), "<Wits>" + definitions + "</Wits>");
    }
}
