package dev.wits.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command on three files, without git. */
class MergeCommandTest {
    @TempDir
    Path scratch;

    /** Each character is written as one byte. */
    private Wits merge(String base, String ours, String theirs) throws IOException {
        return Wits.call(
                "merge",
                Files.writeString(scratch.resolve("base"), base, ISO_8859_1),
                Files.writeString(scratch.resolve("ours"), ours, ISO_8859_1),
                Files.writeString(scratch.resolve("theirs"), theirs, ISO_8859_1));
    }

    private String result() throws IOException {
        return Files.readString(scratch.resolve("ours"), ISO_8859_1);
    }

    private static String tree(String nodes) {
        return "<Wits><Tree Name='T'><Variable Name='x' Type='Int'/><Variable Name='y' Type='Int'/><Sequence>" + nodes
                + "</Sequence></Tree></Wits>";
    }

    @Test
    void anEditOfADeletedNodeDoesNotLandOnAnotherLikeIt() throws IOException {
        String logs = "<Log Message='a'/><Log Message='b'/>";

        Wits merge = merge(
                tree("<Set Variable='x' Value='1'/>" + logs),
                tree(logs + "<Set Variable='y' Value='1'/>"),
                tree("<Set Variable='x' Value='50'/>" + logs));

        assertThat(merge.code()).isEqualTo(1);
        assertThat(result()).contains("<Set Variable='x' Value='50'>", "<Set Variable='y' Value='1'/>");
    }

    @Test
    void twoNewWaypointsOfOneRouteStayWhereEachWasPut() throws IOException {
        String route =
                "<Wits><Scenario Name='S'><Marker Name='r' X='1'/>%s<Marker Name='r' X='5'/>%s</Scenario></Wits>";
        String ours = "<Marker Name='r' X='3'/>";
        String theirs = "<Marker Name='r' Y='5'/>";

        Wits merge = merge(route.formatted("", ""), route.formatted(ours, ""), route.formatted("", theirs));

        assertThat(merge.code()).isZero();
        assertThat(result()).isEqualTo(route.formatted(ours, theirs));
    }

    @Test
    void aNewUseOfARenamedVariableIsNamedWithItsLine() throws IOException {
        String base = tree("<Log Message='a'/>");

        Wits merge = merge(base, base.replace("'x'", "'z'"), tree("<Log Message='a'/>\n<Set Variable='x' Value='1'/>"));

        assertThat(merge.code()).isEqualTo(1);
        assertThat(merge.out()).contains("ours:2:1", "the name 'x'", "renamed to z, or deleted");
    }

    @Test
    void aProblemNamesTheRealFileAndTheVersion(@TempDir Path git) throws IOException {
        Path base = Files.writeString(git.resolve("temporary1"), tree(""));
        Path ours = Files.writeString(git.resolve("temporary2"), tree("<Breakpoint/>"));
        Path theirs = Files.writeString(git.resolve("temporary3"), "<Wits><Half");

        Wits merge = Wits.call("merge", base, ours, theirs, "--name", "ai/guard.wits.xml");

        assertThat(merge.out()).startsWith("ai/guard.wits.xml:1:").contains("(in their version)");
        assertThat(merge.out() + merge.err()).doesNotContain("temporary");
    }

    @Test
    void versionsThatAreKeptWholeKeepTheirBytes() throws IOException {
        String declared = "<?xml version='1.0' encoding='ISO-8859-1'?>" + tree("<Log Message='é'/>");
        String stray = tree("<Log Message='ü'/>");

        assertThat(merge(tree(""), declared, stray).code()).isEqualTo(1);

        assertThat(result()).containsSubsequence("<<<<<<<", declared, "=======", stray, ">>>>>>>");
    }
}
