package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.workspace.form.TargetChoice;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** How drop-downs, suggestions, marks and banners answer the keyboard. */
class ControlsTest extends GuardProject {
    private static final String PICKING = GUARD.replace(
            "<Wait Name=\"Nap\" Duration=\"1s\"/>",
            "<Action Name=\"Go\" Type=\"MoveTo\"><Target Type=\"Self\"/></Action>");

    @Test
    void aTargetIsFoundByTypingAndOnlyTheRowThatIsTakenIsAnEdit() throws Exception {
        open(PICKING);
        robot.clickOn(robot.card("Go"));

        robot.clickOn("#choose-target").push(KeyCode.DOWN).push(KeyCode.DOWN).push(KeyCode.ESCAPE);
        robot.clickOn("#choose-target").write("no such thing").push(KeyCode.ENTER);
        assertThat(robot.read(() -> robot.bench().session().workspace().undoLabel()))
                .isEmpty();
        assertThat(robot.read(() -> robot.lookup("#choose-target")
                        .<TargetChoice>queryComboBox()
                        .getValue()
                        .type()))
                .isEqualTo("Self");

        robot.clickOn("#choose-target")
                .write("picker")
                .push(KeyCode.DOWN)
                .push(KeyCode.DOWN)
                .push(KeyCode.ENTER);
        assertThat(saved()).contains("Type=\"PositionPicker\"");
        assertThat(robot.read(
                        () -> robot.lookup("#choose-target").queryComboBox().isShowing()))
                .as("Ctrl+S has opened the list")
                .isFalse();
        robot.shortcut(KeyCode.Z);
        assertThat(saved()).isEqualTo(PICKING);
    }

    @Test
    void openSuggestionsLeaveTheBoxItsOwnKeysAndOneIsTakenByAClick() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));
        robot.fill("#field-When", "1 < hea");
        awaitHighlightedSuggestion();

        robot.shortcut(KeyCode.A);
        robot.write("2 < hea");
        awaitHighlightedSuggestion();
        robot.clickOn("#suggestions .code");

        assertThat(robot.valueOf("#field-When")).isEqualTo("2 < health");
    }

    @Test
    void aFieldIsMarkedForAsLongAsItIsWrongAndABannerPassesShortcutsOn() throws Exception {
        open(GUARD.replace("1s", "soon"));
        robot.clickOn(robot.card("Nap"));
        assertThat(robot.read(
                        () -> robot.lookup("#field-Duration .validation-mark").queryAll()))
                .hasSize(1);

        robot.clickOn("#play");
        Node button = robot.awaitText("Show it");
        robot.interact(button::requestFocus);
        robot.shortcut(KeyCode.E);
        assertThat(saved()).contains("Disabled=\"true\"");

        robot.fill("#field-Duration", "1s");
        robot.settle();
        assertThat(robot.read(() -> robot.lookup(".validation-mark").queryAll()))
                .isEmpty();
    }
}
