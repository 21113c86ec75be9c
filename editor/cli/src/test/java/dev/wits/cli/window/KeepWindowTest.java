package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Keeps what a live game has just done as a test, through the window. */
class KeepWindowTest extends OutpostWindow {
    @Test
    void theLastSecondsBecomeATestThatPassesAndCanBeUndone() {
        robot.clickOn(robot.card("Patrol", 0, 0.5));
        robot.clickOn("#play");
        robot.awaitText("Stopped before Patrol");
        robot.push(KeyCode.F9).clickOn("#step-tick");
        robot.awaitText("Paused");

        robot.menu("Run", "Keep as a test…");
        robot.awaitText("Keep what guard-1 did");
        robot.fill("#new-name", "sets off");
        robot.push(KeyCode.ENTER);

        robot.awaitText("Kept ticks 1 to 1 as a test.");
        assertThat(robot.read(this::kept))
                .singleElement()
                .asString()
                .contains("Behavior=\"Guard\"", "Route=\"north wall\"", "<ExpectDecision Is=\"run:Keep watch\"");
        robot.awaitText("All that it expects is so.");

        robot.shortcut(KeyCode.Z);
        robot.await("the test is gone", () -> kept().isEmpty());
    }

    private List<String> kept() {
        return robot.bench()
                .session()
                .outline()
                .named("sets off")
                .map(test -> test.xml())
                .toList();
    }
}
