package dev.wits.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.GuardProject;
import dev.wits.editor.code.ColouredText;
import dev.wits.editor.code.GrowingBox;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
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

        robot.clickOn(robot.card("Nap"))
                .press(KeyCode.SHIFT)
                .clickOn(robot.card("Move to"))
                .release(KeyCode.SHIFT);
        robot.fill("#field-When", "true");
        assertThat(saved()).containsPattern("(?s)\"Nap\"[^>]*When=\"true\".*\"MoveTo\"[^>]*When=\"true\"");
        robot.shortcut(KeyCode.Z);
        assertThat(saved()).doesNotContain("When=\"t");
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
        robot.clickOn(robot.card("Walk")).push(KeyCode.ALT, KeyCode.DOWN);
        assertThat(robot.titles()).containsExactly("Stroll");

        robot.clickOn("#play");
        robot.awaitText("cannot start until the errors");
        assertThat(file).content().contains("Duration=\"1,5s\"");
        robot.clickOn(robot.awaitText("Guard › Nap"));
        robot.await(
                "the field has the keyboard",
                () -> robot.lookup("#field-Duration").query().isFocused());
        assertThat(robot.titles()).contains("Nap");
        assertThat(robot.valueOf("#field-Duration")).isEqualTo("1,5s");
    }

    @Test
    void anExpressionThatOnlyJustWrapsShowsEveryLine() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));
        GrowingBox box = robot.lookup("#field-When").query();
        double oneLine = robot.read(box::getHeight);

        // This is wider than the room inside the padding, but not than the box.
        robot.fill("#field-When", "min(1, 1) + min(1, 1) + lil1");
        robot.await("it is underlined", () -> box.lookup(".code-error") != null);

        robot.await("it has grown", () -> box.getHeight() > oneLine + 10 && box.getEstimatedScrollY() == 0);
        robot.fill("#field-When", "true");
        robot.await("it has shrunk", () -> box.getHeight() == oneLine);
    }

    @Test
    void aLongBlackboardIsListedWhole() throws Exception {
        String variables = IntStream.range(0, 40)
                .mapToObj(i -> "<Variable Name=\"v" + i + "\" Type=\"Int\"/>")
                .collect(Collectors.joining());
        open(GUARD.replace("</Blackboard>", variables + "</Blackboard>"));
        robot.show("Blackboard");
        robot.await(
                "the last row is there",
                () -> robot.lookup(".variables .text-field").queryAllAs(TextField.class).stream()
                        .anyMatch(box -> box.getText().equals("v39")));
    }

    @Test
    void variablesAndCommentsAreEditedInPlace() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Rest"));
        robot.clickOn("#add-variable").write("ammo");
        robot.clickOn("#add-comment").write("Too sleepy & slow");
        assertThat(saved())
                .contains("\"100\"/>\n    <Variable Name=\"ammo\" Type=\"Float\"/>\n")
                .contains("\"Rest\">\n        <Comment Author=\"" + System.getProperty("user.name") + "\" Date=\"")
                .contains("\">Too sleepy &amp; slow</Comment>\n");

        robot.clickOn("#add-parameter").write("Pace");
        assertThat(robot.valueOf("#field-Name")).isEqualTo("Rest");
        robot.clickOn("#dock-comments").clickOn("#sign-comments-as");
        robot.fill("#new-name", "QA");
        robot.push(KeyCode.ENTER);
        robot.fill("#reply", "Agreed");
        robot.clickOn("#resolve");
        assertThat(saved())
                .contains(
                        "<Parameter Name=\"Pace\" Type=\"Float\"/>",
                        "Resolved=\"true\">Too sleepy",
                        "Author=\"QA\"",
                        "Resolved=\"true\">Agreed<");

        robot.clickOn(robot.card("Nap"));
        robot.awaitText("Every thread is resolved");
        robot.clickOn("#show-resolved").clickOn(robot.awaitText("Guard › Rest"));
        assertThat(robot.valueOf("#comment-2")).isEqualTo("Agreed");
    }

    @Test
    void anExpressionIsCompletedOnlyOnRequestAndItsUnknownVariableIsCreated() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));

        robot.fill("#field-When", "0 < hea");
        awaitHighlightedSuggestion();
        robot.push(KeyCode.TAB).write("hea");
        awaitHighlightedSuggestion();
        robot.push(KeyCode.ENTER).write(" > 1 && tired");
        assertThat(robot.valueOf("#field-When")).isEqualTo("0 < hea");

        robot.settle();
        robot.clickOn(robot.awaitText("Create it (Bool)"));
        assertThat(saved())
                .contains(
                        "When=\"0 &lt; hea\" While=\"health > 1 &amp;&amp; tired\"",
                        "<Variable Name=\"tired\" Type=\"Bool\"/>");
    }

    @Test
    void aNameIsChangedWithItsUsesAsOneStepAndAClashIsRefused() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Walk")).push(KeyCode.ALT, KeyCode.DOWN);
        robot.await("Patrol opens", () -> robot.graph().title().equals("Patrol"));

        robot.fill("#field-Name", "Guard");
        robot.await(
                "the clash is flagged",
                () -> robot.lookup(".field-row .problem").tryQuery().isPresent());
        assertThat(robot.read(() ->
                        robot.bench().session().workspace().documents().get(0).text()))
                .isEqualTo(GUARD);

        robot.write(" round");
        assertThat(saved()).isEqualTo(GUARD.replace("Patrol", "Guard round"));
        robot.shortcut(KeyCode.Z);
        assertThat(robot.valueOf("#field-Name")).isEqualTo("Patrol");
        assertThat(saved()).isEqualTo(GUARD);
    }

    @Test
    void aRefusedNameIsForgottenAtTheNextEdit() throws Exception {
        open(GUARD);
        robot.goTo("Patrol");
        robot.fill("#field-Name", "Guard");
        robot.push(KeyCode.ESCAPE);
        robot.awaitText("Not renamed.");

        robot.fill("#field-Blackboard", "Soldier");

        robot.await(
                "the refusal goes",
                () -> robot.lookup(".field-row .problem").tryQuery().isEmpty());
    }

    @Test
    void aFileThatIsNotWellFormedOpensAsTextAtTheErrorAndCanBeMended() throws Exception {
        open(GUARD.replace("Duration=\"1s\"", "Duration=\"1s\" When=\"health < 3\""));
        robot.awaitText("Line 8");
        robot.await(
                "the slip is selected",
                () -> robot.lookup("#source")
                        .queryAs(ColouredText.class)
                        .getSelectedText()
                        .equals("<"));
        robot.write(">");
        robot.clickOn(robot.awaitText("Patrol"));
        assertThat(robot.titles()).containsExactly("Stroll");
        assertThat(saved()).contains("When=\"health > 3\"");
    }
}
