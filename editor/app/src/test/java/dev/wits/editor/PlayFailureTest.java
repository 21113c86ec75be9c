package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What the editor does when the game will not run. */
class PlayFailureTest extends GuardProject {

    @Test
    void aGameThatCannotStartIsExplainedAndTheEditorGoesOn() throws Exception {
        open(GUARD);
        robot.clickOn("#play").clickOn("Play without it");
        robot.awaitText("The game could not be started");
        robot.clickOn(robot.card("Nap")).push(KeyCode.DELETE);
        assertThat(robot.titles()).doesNotContain("Nap");
        assertThat(robot.read(() -> robot.lookup("#play").query().isDisabled())).isFalse();
    }

    @Test
    void errorsStopPlayWithABannerThatLeadsToThemAndGoesWithThem() throws Exception {
        open(GUARD.replace("2s", "soon"));

        robot.clickOn("#play");
        robot.awaitText("the project has 1 error");
        robot.clickOn("Show it").clickOn(robot.card("Stroll"));
        robot.fill("#field-Duration", "2s");

        robot.await("the banner goes", () -> robot.banner("#cannot-play").isEmpty());
    }

    @Test
    void aGameThatExitsAtOnceHasItsLastWordsShown() throws Exception {
        Files.writeString(folder.resolve("guard.wits.xml"), GUARD);
        robot.open(
                folder,
                project -> List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "NoSuchGame"));
        robot.clickOn("#play").clickOn("Play without it");
        robot.awaitText("failed to start (exit code 1)");
        assertThat(robot.read(() -> robot.banner("#notice"))).contains("NoSuchGame");
    }
}
