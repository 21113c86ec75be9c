package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Editing in the inspector, the blackboard and the text view. */
class FieldEditingTest extends GuardProject {

    @Test
    void aNodeIsAddedFromThePaletteAndAFieldStillBeingTypedInIsSaved() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));
        robot.fill("#palette-filter", "move to");
        robot.push(KeyCode.ENTER);
        robot.fill("#field-Speed", "4.5");
        assertThat(saved().replaceAll("Id=\"\\w+\"", "Id"))
                .isEqualTo(
                        GUARD.replace("\"1s\"/>\n", "\"1s\"/>\n        <Action Type=\"MoveTo\" Id Speed=\"4.5\"/>\n"));

        robot.shortcut(KeyCode.Z);
        assertThat(robot.valueOf("#field-Speed")).isEmpty();
        robot.shortcut(KeyCode.Z);
        assertThat(saved()).isEqualTo(GUARD);
        robot.clickOn("#redo");
        assertThat(robot.titles()).contains("Move to");
    }

    @Test
    void anInvalidValueIsKeptAndFlaggedAndItsProblemLeadsBackToIt() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));
        robot.fill("#field-Duration", "1,5s");
        robot.await(
                "the field is flagged",
                () -> robot.lookup(".field-row .problem").queryAllAs(Label.class).stream()
                        .anyMatch(note -> note.getText().contains("decimal comma")));
        robot.doubleClick(robot.card("Walk"));
        assertThat(robot.titles()).containsExactly("Stroll");

        robot.clickOn("#play");
        robot.awaitText("cannot start until the errors");
        assertThat(file).content().contains("Duration=\"1,5s\"");
        robot.clickOn(robot.awaitText("guard.wits.xml:8:"));
        assertThat(robot.titles()).contains("Nap");
        assertThat(robot.valueOf("#field-Duration")).isEqualTo("1,5s");
    }

    @Test
    void variablesAndCommentsAreEditedInPlace() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Rest"));
        robot.clickOn("#add-variable").write("ammo", 0);
        robot.clickOn("#add-comment").write("Too sleepy & slow", 0);
        assertThat(saved())
                .contains("\"100\"/>\n    <Variable Name=\"ammo\" Type=\"Float\"/>\n")
                .contains("\"Rest\">\n        <Comment>Too sleepy &amp; slow</Comment>\n");
    }

    @Test
    void aFileThatIsNotWellFormedOpensAsTextAtTheErrorAndCanBeMended() throws Exception {
        open(GUARD.replace("Duration=\"1s\"", "Duration=\"1s\" When=\"health < 3\""));
        robot.awaitText("Line 8");
        robot.await(
                "the slip is selected",
                () -> robot.lookup("#source")
                        .queryTextInputControl()
                        .getSelectedText()
                        .equals("<"));
        robot.write(">", 0);
        robot.clickOn(robot.awaitText("Patrol"));
        assertThat(robot.titles()).containsExactly("Stroll");
        assertThat(saved()).contains("When=\"health > 3\"");
    }
}
