package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Editing a tree, with mouse and keyboard. */
class TreeEditingTest extends GuardProject {

    @Test
    void nodesAreDraggedInReorderedReparentedAndDeleted() throws Exception {
        open(GUARD);
        robot.carry(robot.point(robot.awaitText("Parallel")).query(), robot.card("Rest"));
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Parallel", "Walk");
        robot.carry(robot.card("Walk"), robot.card("Rest", 0.1, 0.5));
        assertThat(robot.titles()).containsExactly("Priorities", "Walk", "Rest", "Nap", "Parallel");
        robot.carry(robot.card("Walk"), robot.card("Parallel"));
        robot.clickOn(robot.card("Nap")).push(KeyCode.DELETE);
        assertThat(saved())
                .containsPattern(
                        "\"Rest\">\\s+<Parallel Id=\"\\w+\">\\s+<Run Name=\"Walk\" Behavior=\"Patrol\"/>\\s+</Parallel>");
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
        robot.shortcut(KeyCode.DIGIT0);
        assertThat(robot.card("Walk")).isEqualTo(walk);
    }

    @Test
    void aTreeIsShapedFromTheKeyboardAndDeletedAndBroughtBack() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Walk")).push(KeyCode.UP);
        robot.search("rotate");
        robot.push(KeyCode.ALT, KeyCode.LEFT);
        robot.shortcut(KeyCode.G);
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Sequence", "Rotate", "Walk");
        robot.shortcut(KeyCode.E);
        String shaped = saved();
        assertThat(shaped).containsPattern("<Sequence Id=\"\\w+\" Disabled=\"true\">\\s+<Rotate");

        robot.push(KeyCode.DELETE);
        assertThat(saved()).doesNotContain("Rotate");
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
        robot.awaitText("There are no nodes here yet");
        robot.doubleClick(robot.point(robot.awaitText("Selector")).query());
        file = folder.resolve("sentry.wits.xml");
        assertThat(saved()).containsPattern("<Tree Name=\"Sentry\">\\s+<Selector Id=");
    }
}
