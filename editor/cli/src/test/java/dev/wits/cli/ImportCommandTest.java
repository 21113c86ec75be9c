package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the command writes, and what it prints. The importers have tests of their own. */
class ImportCommandTest {
    @TempDir
    Path scratch;

    private Path project() {
        return scratch.resolve("project");
    }

    private Wits importFile(String text, String name) throws IOException {
        Path file = Files.writeString(scratch.resolve("source.txt"), text);
        return Wits.call("import", file, "--out", project(), "--name", name);
    }

    @Test
    void theFileIsNamedAfterTheBehaviourAndWarningsArePrinted() throws IOException {
        Wits result = importFile("<scxml name='Door' xmlns:ui='urn:ui'>\n<state id='shut' ui:x='4'/></scxml>", "");

        assertThat(result.code()).isZero();
        assertThat(result.out()).contains("source.txt:2:1: warning: <state>: ui:x", "Imported Door");
        assertThat(Wits.call("check", project().resolve("Door.wits.xml")).code())
                .isZero();
    }

    @Test
    void afterAnErrorNothingIsWritten() throws IOException {
        Wits result = importFile("<scxml/>", "");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("source.txt:1:1: error: ");
        assertThat(project()).doesNotExist();
    }

    @Test
    void itJoinsAProjectButOverwritesAndRepeatsNothing() throws IOException {
        String chart = "<scxml><state id='a'/></scxml>";
        Wits.call("new", project());
        Path mine = Files.writeString(project().resolve("Mine.wits.xml"), "<Wits/>");

        assertThat(importFile(chart, "Mine").err()).contains("is in the way");
        assertThat(mine).hasContent("<Wits/>");
        assertThat(importFile(chart, "Sentry").out()).contains("error: <scxml>", "Sentry");
        assertThat(importFile(chart, "../Door").code()).isZero();
        assertThat(project().resolve("_Door.wits.xml")).exists();
        assertThat(Wits.call("check", project()).code()).isZero();
    }

    @Test
    void anImportNeitherBreaksNorConfusesWhatTheProjectHas() throws IOException {
        Wits.call("new", project());
        importFile("import a:\"x.Attack\"\nsequence\n  a\n  beep", "First");

        Wits result = importFile(
                "import a:\"x.Avoid\"\nsequence\n  a\n  beep\n  MoveTo goal:1\n  near.Hit\n  far.Hit", "Second");

        assertThat(result.out())
                .contains("is called a2", "is called MoveTo2", "is called Hit2")
                .doesNotContain("beep");
        assertThat(Wits.call("check", project()).out()).contains("no problems");
    }

    @Test
    void wrongCallsPointToHelpWhichHasAnExample() {
        assertThat(Wits.call("import", scratch.resolve("absent"), "--out", project())
                        .code())
                .isEqualTo(2);
        assertThat(Wits.call("import", scratch, "--out", project()).code()).isEqualTo(2);
        assertThat(Wits.call("import", "--help").out()).contains("Example:", "  wits import ");
    }
}
