package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Editing through the window, with mouse and keyboard. */
class EditingTest {
    private static final String GUARD = """
            <Wits Version="1">
              <Blackboard Name="Soldier">
                <Variable Name="health" Type="Float" Default="100"/>
              </Blackboard>
              <Tree Name="Guard" Blackboard="Soldier">
                <Selector Name="Priorities">
                  <Sequence Name="Rest">
                    <Wait Name="Nap" Duration="1s"/>
                  </Sequence>
                  <Run Name="Walk" Behavior="Patrol"/>
                </Selector>
              </Tree>
              <Tree Name="Patrol">
                <Action Name="Stroll" Type="MoveTo"/>
              </Tree>
            </Wits>
            """;

    private final EditorRobot robot = new EditorRobot();

    @TempDir
    Path folder;

    private Path file;

    private void open(String text) throws Exception {
        file = Files.writeString(folder.resolve("guard.wits.xml"), text);
        robot.open(folder, project -> List.of(folder.resolve("no-such-game").toString()));
    }

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    private String saved() throws IOException {
        robot.shortcut(KeyCode.S);
        robot.awaitText("Saved.");
        return Files.readString(file);
    }

    @Test
    void aNodeIsAddedFromThePaletteAndAFieldStillBeingTypedInIsSaved() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));
        robot.fill("#palette-filter", "move");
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
    void nodesAreDraggedInReorderedReparentedAndDeleted() throws Exception {
        open(GUARD);
        robot.carry(robot.point(robot.awaitText("Parallel")).query(), robot.card("Rest"));
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Parallel", "Walk");
        robot.carry(robot.card("Walk"), robot.card("Rest", 0.1));
        assertThat(robot.titles()).containsExactly("Priorities", "Walk", "Rest", "Nap", "Parallel");
        robot.carry(robot.card("Walk"), robot.card("Parallel"));
        robot.clickOn(robot.card("Nap")).push(KeyCode.DELETE);
        assertThat(saved())
                .containsPattern(
                        "\"Rest\">\\s+<Parallel Id=\"\\w+\">\\s+<Run Name=\"Walk\" Behavior=\"Patrol\"/>\\s+</Parallel>");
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
    void zoomingKeepsThePointUnderThePointerAndFitComesBack() throws Exception {
        open(GUARD);
        Point2D nap = robot.card("Nap");
        Point2D walk = robot.card("Walk");
        // Without a display, a notch of the wheel is one pixel rather than forty.
        robot.moveTo(nap).scroll(80, VerticalDirection.DOWN);
        assertThat(robot.card("Nap").distance(nap)).isLessThan(2);
        assertThat(robot.card("Walk").distance(walk)).isGreaterThan(10);
        robot.carry(nap.add(-300, 0), nap.add(-200, 0));
        assertThat(robot.card("Nap").distance(nap.add(100, 0))).isLessThan(4);
        robot.clickOn("#fit-to-window");
        assertThat(robot.card("Walk")).isEqualTo(walk);
    }

    @Test
    void aTreeIsShapedFromTheKeyboardAndDeletedAndBroughtBack() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Walk"))
                .push(KeyCode.UP)
                .push(KeyCode.SPACE)
                .write("rotate", 0)
                .push(KeyCode.ENTER);
        robot.push(KeyCode.ALT, KeyCode.LEFT);
        robot.shortcut(KeyCode.G);
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Sequence", "Rotate", "Walk");
        robot.shortcut(KeyCode.E);
        String shaped = saved();
        assertThat(shaped).containsPattern("<Sequence Id=\"\\w+\" Disabled=\"true\">\\s+<Rotate");

        robot.clickOn("File").clickOn(robot.awaitText("Delete tree"));
        assertThat(saved()).doesNotContain("Guard").contains("Stroll");
        robot.shortcut(KeyCode.Z);
        assertThat(robot.titles()).contains("Rotate");
        assertThat(saved()).isEqualTo(shaped);
    }

    @Test
    void aTreeIsMadeInAnEmptyProject() throws Exception {
        robot.open(folder, project -> List.of());
        robot.shortcut(KeyCode.N);
        robot.fill("#new-name", "Sentry");
        robot.clickOn("OK");
        robot.awaitText("This tree is empty");
        robot.doubleClick(robot.point(robot.awaitText("Selector")).query());
        file = folder.resolve("sentry.wits.xml");
        assertThat(saved()).containsPattern("<Tree Name=\"Sentry\">\\s+<Selector Id=");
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

        robot.clickOn("Discard my edits");
        robot.awaitText("Your edits were discarded");
        assertThat(robot.titles()).contains("Doze");
        robot.clickOn(robot.card("Doze")).push(KeyCode.SHORTCUT, KeyCode.Z);
        robot.await("the edits are back", () -> robot.tree().title().equals("Mine"));
    }

    @Test
    void aGameThatCannotStartIsExplainedAndTheEditorGoesOn() throws Exception {
        open(GUARD);
        robot.clickOn("#play");
        robot.awaitText("The game could not be started");
        robot.clickOn(robot.card("Nap")).push(KeyCode.DELETE);
        assertThat(robot.titles()).doesNotContain("Nap");
        assertThat(robot.read(() -> robot.lookup("#play").query().isDisabled())).isFalse();
    }

    @Test
    void aGameThatExitsAtOnceHasItsLastWordsShown() throws Exception {
        Files.writeString(folder.resolve("guard.wits.xml"), GUARD);
        robot.open(
                folder,
                project -> List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "NoSuchGame"));
        robot.clickOn("#play");
        robot.awaitText("failed to start (exit code 1)");
        assertThat(robot.read(() -> robot.lookup("#notice").queryLabeled().getText()))
                .contains("NoSuchGame");
    }
}
