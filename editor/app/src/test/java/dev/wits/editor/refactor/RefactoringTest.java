package dev.wits.editor.refactor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.GuardProject;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** Copying, reshaping, finding and deleting, with mouse and keyboard. */
class RefactoringTest extends GuardProject {
    @Test
    void nodesAreCopiedCutAndPastedAcrossTreesAndOtherTextIsRefused() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));
        robot.shortcut(KeyCode.D);
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Nap", "Walk");

        robot.clickOn(robot.card("Rest"));
        robot.shortcut(KeyCode.X);
        assertThat(robot.read(() -> Clipboard.getSystemClipboard().getString())).startsWith("<Sequence Name=\"Rest\">");
        robot.clickOn(robot.card("Walk")).push(KeyCode.ALT, KeyCode.DOWN);
        robot.clickOn(robot.card("Stroll"));
        robot.shortcut(KeyCode.V);
        assertThat(robot.titles()).containsExactly("Sequence", "Stroll", "Rest", "Nap", "Nap");

        robot.interact(
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "a shopping list")));
        robot.shortcut(KeyCode.V);
        robot.awaitText("nothing that Wits can paste");
    }

    @Test
    void aNodeChangesTypeAndIsExtractedAndInlined() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Rest")).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
        robot.pick("parallel");
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.X);
        robot.fill("#new-name", "Doze");
        robot.push(KeyCode.ENTER);
        robot.await(
                "it is extracted",
                () -> robot.bench().session().outline().behavior("Doze").isPresent());
        assertThat(robot.titles()).containsExactly("Priorities", "Doze", "Walk");

        robot.clickOn(robot.card("Doze"));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.I);
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Walk");
        assertThat(saved()).containsPattern("\"Priorities\">\\s+<Parallel Name=\"Rest\"");
    }

    @Test
    void searchResultsAndUsagesLeadToTheirNodes() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap")).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        robot.write("stro").clickOn(robot.awaitText("Patrol › Stroll"));
        assertThat(robot.titles()).containsExactly("Stroll");

        robot.push(KeyCode.SHIFT, KeyCode.F12);
        robot.awaitText("1 use of the tree Patrol");
        robot.clickOn(robot.awaitText("Guard › Priorities › Walk"));
        assertThat(robot.read(
                        () -> robot.bench().session().selected().orElseThrow().value("Name")))
                .isEqualTo("Walk");

        askForMenu("#field-Behavior");
        chooseAdded("Find usages of Patrol");
        robot.awaitText("1 use of the tree Patrol");
        robot.clickOn(robot.card("Nap"));
        askForMenu("#field-Name");
        chooseAdded("Find usages");
        robot.awaitText("No file uses the tree Guard");
    }

    @Test
    void aTreeInUseIsDeletedFromTheMenuOnceConfirmedAndUndoGivesTheSameBytes() throws Exception {
        String laidOut = GUARD.replace(
                "</Wits>",
                "  <Layout><Graph Of=\"Patrol\"><Note X=\"0\" Y=\"90\">Slow</Note></Graph></Layout>\n</Wits>");
        open(laidOut);
        robot.clickOn(robot.card("Walk")).push(KeyCode.ALT, KeyCode.DOWN);

        robot.menu("Edit");
        robot.clickOn(robot.awaitText("Delete Patrol"), Motion.VERTICAL_FIRST);
        robot.awaitText("• Guard");
        robot.clickOn(robot.awaitText("Delete it anyway"));
        robot.awaitText("Patrol is gone");
        robot.clickOn(robot.card("Nap"));
        assertThat(robot.saved(file)).doesNotContain("Stroll", "Layout").contains("Priorities");

        robot.shortcut(KeyCode.Z);
        assertThat(robot.saved(file)).isEqualTo(laidOut);
    }

    /** Without a display, a right click asks for no menu. */
    /** The item is added to a menu that is on show, whose window grows with a later frame. */
    private void chooseAdded(String words) {
        Node item = robot.awaitText(words);
        robot.await(
                "the menu has grown",
                () -> item.localToScene(item.getLayoutBounds()).getMaxY()
                        <= item.getScene().getHeight());
        robot.clickOn(item, Motion.VERTICAL_FIRST);
    }

    private void askForMenu(String field) {
        robot.settle();
        Point2D at = robot.point(field).query();
        robot.interact(() -> robot.lookup(field)
                .query()
                .fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null)));
    }
}
