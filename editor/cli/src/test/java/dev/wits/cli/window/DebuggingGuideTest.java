package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Follows the walk-through in docs/debugging.md step by step, and takes its pictures. Change them together. */
class DebuggingGuideTest extends OutpostWindow {
    private static final String FEELING =
            "<Set Id=\"feel\" Name=\"Feel the wounds\" Variable=\"health\" Value=\"self.health\"/>";

    @Test
    void thePlantedBugIsFoundMendedAndKeptAsATest() throws IOException {
        robot.resize(1600, 1000);
        Path senses = project.resolve("soldier.wits.xml");
        String planted = Files.readString(senses)
                .replace(FEELING, "<Sequence>" + FEELING + "<Wait Name=\"Rest\" Duration=\"8s\"/></Sequence>");
        Files.writeString(senses, planted);
        robot.awaitText("Loaded changes from disk");

        catchItInTheAct();
        askWhy();
        goThere();
        mend();
        keep();

        assertThat(Wits.call("test", project).out())
                .contains("PASS falls back at once", "FAIL breaks off a fight when hurt", "1 failed");
        Path guard = project.resolve("guard.wits.xml");
        Files.writeString(guard, Files.readString(guard).replace("health &lt; 45", "health &lt; 35"));
        assertThat(Wits.call("test", project).out()).contains("FAIL falls back at once");
    }

    private void catchItInTheAct() {
        robot.goTo("Senses");
        robot.doubleClick(robot.card("Sensors"));
        robot.clickOn(robot.card("Scan"));
        robot.fill("#break-if", "self.health < 45 && health >= 45 && health < 100");
        robot.fill("#break-agent", "guard-*");
        robot.clickOn("#play");
        robot.awaitText("Stopped before Scan");
        robot.awaitText("Sensors  ›  See  ›  Scan");
    }

    private void askWhy() throws IOException {
        Screenshots.take(robot, "debugging-stop");
        robot.goTo("Guard");
        robot.clickOn(robot.card("Retreat"));
        robot.awaitText("health < 45 was false");
        robot.awaitText("set by Feel the wounds at tick");
        Screenshots.take(robot, "debugging-why");
    }

    private void goThere() throws IOException {
        robot.clickOn("#why-go");
        robot.awaitText("Rewound");
        assertThat(robot.read(() -> robot.graph().title())).isEqualTo("Senses: Sensors");
        robot.clickOn("#dock-timeline");
        Screenshots.take(robot, "debugging-rewind");
    }

    private void mend() throws IOException {
        robot.clickOn("#back-to-live").clickOn(robot.card("Rest"));
        robot.fill("#field-Duration", "0.2s");
        robot.menu("Run", "Clear breakpoints");
        robot.goTo("Guard");
        robot.clickOn(robot.card("Patch up")).push(KeyCode.F9);
        robot.shortcut(KeyCode.S);
        robot.clickOn("#continue");
        robot.awaitText("Stopped before Patch up");
        Screenshots.take(robot, "debugging-mended");
    }

    private void keep() throws IOException {
        robot.menu("Run", "Keep as a test…");
        robot.awaitText("Keep what guard-");
        robot.fill("#new-name", "falls back at once");
        robot.push(KeyCode.ENTER);
        robot.awaitText("the game reloaded its files");
        robot.push(KeyCode.ENTER);
        robot.awaitText("Expect it to");
        robot.awaitText("All that it expects is so.");
        Screenshots.take(robot, "debugging-test");
        robot.shortcut(KeyCode.S);
    }
}
