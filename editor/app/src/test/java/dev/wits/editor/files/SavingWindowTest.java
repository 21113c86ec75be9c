package dev.wits.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.GuardProject;
import java.nio.file.Files;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

/** The promises about files, as a designer meets them. */
class SavingWindowTest extends GuardProject {

    @Test
    void closingAsksAboutUnsavedEdits() throws Exception {
        open(GUARD);
        robot.fill("#field-Name", "Sentry");
        robot.shortcut(KeyCode.Q);
        robot.clickOn(robot.awaitText("Cancel"));
        assertThat(robot.read(robot.stage()::isShowing)).isTrue();
        assertThat(file).hasContent(GUARD);

        Platform.runLater(
                () -> robot.stage().fireEvent(new WindowEvent(robot.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        robot.awaitText("Save your changes");
        robot.clickOn("Save");
        robot.await("the window closes", () -> !robot.stage().isShowing());
        assertThat(file).hasContent(GUARD.replace("Guard", "Sentry"));
    }

    @Test
    void aSaveThatFailsSaysSoAndTheWindowStaysOpen() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap")).push(KeyCode.DELETE);
        assertThat(file.toFile().setReadOnly()).isTrue();

        robot.shortcut(KeyCode.Q);
        robot.awaitText("Save your changes");
        robot.clickOn("Save");
        robot.awaitText("read-only");
        robot.clickOn("OK");

        assertThat(robot.read(robot.stage()::isShowing)).isTrue();
        assertThat(file).hasContent(GUARD);
        assertThat(file.toFile().setWritable(true)).isTrue();
        assertThat(robot.saved(file)).doesNotContain("Nap");
    }

    @Test
    void savingAsksBeforeOverwritingChangesOnDisk() throws Exception {
        open(GUARD);
        robot.fill("#field-Name", "Mine");
        String theirs = GUARD.replace("Nap", "Doze");
        Files.writeString(file, theirs);
        robot.shortcut(KeyCode.S);
        robot.awaitText("has changed on disk");
        assertThat(file).hasContent(theirs);
        robot.clickOn("Overwrite it");
        robot.awaitText("Saved.");
        assertThat(file).hasContent(GUARD.replace("Guard", "Mine"));
    }

    @Test
    void aHastyKeyKeepsEditsThatClashWithTheDiskAndDiscardingThemCanBeUndone() throws Exception {
        open(GUARD);
        robot.fill("#field-Name", "Mine");
        Files.writeString(file, GUARD.replace("Nap", "Doze"));
        robot.shortcut(KeyCode.S);
        Node cancel = robot.awaitText("Cancel");
        robot.await(
                "Cancel has the focus", () -> cancel.equals(cancel.getScene().getFocusOwner()));

        // The banner behind the dialog may have a button with the same words by now.
        robot.clickOn(robot.read(() -> robot.from(cancel.getScene().getRoot())
                .lookup("Discard my edits")
                .<Node>query()));
        robot.awaitText("Your edits were discarded");
        assertThat(robot.titles()).contains("Doze");
        robot.clickOn(robot.card("Doze")).push(KeyCode.SHORTCUT, KeyCode.Z);
        robot.await("the edits are back", () -> robot.graph().title().equals("Mine"));
    }
}
