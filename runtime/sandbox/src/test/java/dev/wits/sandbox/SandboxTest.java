package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.LoadException;
import dev.wits.schema.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxTest {
    private static final String IDLE = "<Wait Duration='1s'/>";

    @TempDir
    Path folder;

    @Test
    void everyMisplacedEntityAndMarkerIsReportedWithARemedy() throws IOException {
        Play.write(folder, """
                <Entity Name='stuck' X='4' Y='1'/>
                <Marker Name='lost' X='30'/>
                <Entity Name='ghost' health='0' sightRange='-1'/>
                """, IDLE, "");
        String file = folder.resolve("game.wits.xml").toString();
        assertThat(Sandbox.check(folder))
                .map(Problem::toString)
                .containsExactly(
                        file + ":2:1: error: \"stuck\" is in a wall; move it to open ground, such as X=\"3\" Y=\"1\"",
                        file + ":3:1: error: \"lost\" is off the map; keep X from 0 to 9 and Y from 0 to 4",
                        file + ":4:1: error: \"ghost\" starts with no health; give it more than 0",
                        file + ":4:1: error: sightRange is negative; give 0 or more");
        assertThatThrownBy(() -> Sandbox.openScenario(folder, OptionalLong.empty()))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("in a wall");
    }

    @Test
    void aBrokenLevelIsReportedInItsOwnFileAndAMissingOneAtTheScenario() throws IOException {
        Path level = Play.write(folder, "", IDLE, "").resolve("level.map");
        Files.writeString(level, Play.LEVEL.replace("@.\n", "@#\n"));
        assertThat(Sandbox.check(folder))
                .singleElement()
                .asString()
                .startsWith(level + ":6:10: error: \"#\" is no kind");
        Files.delete(level);
        assertThat(Sandbox.check(folder)).singleElement().asString().contains("game.wits.xml:1:", "there is no file");
    }

    @Test
    void errorsInBehaviourFilesAreLeftToTheirOwnCheck() throws IOException {
        Play.write(folder, "<Entity Name='stuck' X='4'/>", "<Action Type='Fly'/>", "");
        assertThat(Sandbox.check(folder)).isEmpty();
        assertThatThrownBy(() -> Sandbox.openScenario(folder, OptionalLong.empty()))
                .hasMessageContaining("Fly");
    }

    @Test
    void aProjectWithoutAScenarioRunsInAnOpenWorld() throws IOException {
        Files.writeString(
                folder.resolve("walk.wits.xml"),
                "<Wits><Tree Name='Walk'><Action Type='MoveTo' To='-40, 9' Speed='50'/></Tree></Wits>");
        assertThat(Sandbox.check(folder)).isEmpty();
        assertThatThrownBy(() -> Sandbox.openScenario(folder, OptionalLong.empty()))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("no <Scenario>");

        Play play = new Play(Sandbox.openEmpty(folder, "Walk", 10, 1)).tick(40);
        assertThat(play.sandbox.summary())
                .startsWith("agent-1 stands at -40.0, 9.0 with health 100")
                .endsWith("and 2 more, 2 standing");
    }
}
