package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.session.Layout;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Finding commands and definitions, and moving between tabs, panels and layouts, mostly with the keyboard. */
class CommandsWindowTest extends GuardProject {
    private void run(String typed) {
        robot.shortcut(KeyCode.K);
        robot.write(typed).push(KeyCode.ENTER);
        robot.settle();
    }

    private String front() {
        return robot.read(
                () -> robot.bench().navigator().current().orElseThrow().title());
    }

    @Test
    void thePaletteJumpsToDefinitionsAndRunsCommandsOnTheSelection() throws Exception {
        open(GUARD);

        run("ptrl");
        assertThat(front()).isEqualTo("Patrol");
        robot.push(KeyCode.CONTROL, KeyCode.TAB);
        assertThat(front()).isEqualTo("Guard");
        robot.clickOn(robot.card("Nap"));
        run("wrap retry");
        assertThat(robot.titles()).contains("Retry");

        robot.clickOn("#search-box").write("x").push(KeyCode.DELETE).push(KeyCode.ESCAPE);
        assertThat(robot.titles()).contains("Retry");
        assertThat(robot.read(() -> robot.graph().canvas().isFocused())).isTrue();

        run("close other");
        assertThat(robot.read(
                        () -> robot.lookup("#pages").queryAs(TabPane.class).getTabs()))
                .hasSize(1);
        robot.clickOn("#project-filter").write("patr").push(KeyCode.ENTER);
        assertThat(front()).isEqualTo("Patrol");

        theGraphHasTwoThirdsOfTheWindowWhateverIsSelected();
        enterAndEscapeReturnTheKeyboardToTheGraph();
        aDialogKeepsInputFromTheWindow();
    }

    private void theGraphHasTwoThirdsOfTheWindowWhateverIsSelected() {
        robot.resize(1600, 1000);
        Point2D unselected = robot.card("Stroll");
        double area = graphArea();
        assertThat(area).isGreaterThanOrEqualTo(1600 * 1000 * 2 / 3.0);
        robot.clickOn(unselected);
        assertThat(robot.card("Stroll")).isEqualTo(unselected);
        assertThat(graphArea()).isEqualTo(area);

        robot.clickOn("#rail-project").clickOn("#rail-inspector");
        assertThat(graphArea()).isGreaterThan(area * 1.2);
        robot.layout("Play");
        assertThat(graphArea()).isLessThan(area * 0.7);
        robot.layout("Design");
        assertThat(graphArea()).isGreaterThan(area * 1.2);
        run("reset this layout");
        assertThat(graphArea()).isEqualTo(area);
    }

    private double graphArea() {
        robot.settle();
        return robot.read(
                () -> robot.graph().canvas().getWidth() * robot.graph().canvas().getHeight());
    }

    private void enterAndEscapeReturnTheKeyboardToTheGraph() {
        for (KeyCode exit : List.of(KeyCode.ENTER, KeyCode.ESCAPE)) {
            robot.clickOn(robot.card("Stroll"));
            for (String field : List.of("#field-Name", "#field-When", "#project-filter")) {
                robot.clickOn(field).push(exit);
                assertThat(robot.read(() -> robot.graph().canvas().isFocused()))
                        .as(exit + " in " + field)
                        .isTrue();
            }
        }
        robot.clickOn(robot.card("Stroll"));
        robot.fill("#field-Name", "Amble");
        robot.push(KeyCode.ENTER).write("xyz");
        assertThat(robot.titles()).containsExactly("Amble");
    }

    private void aDialogKeepsInputFromTheWindow() {
        Point2D elsewhere = robot.read(() -> robot.point("#layout-play").query());
        robot.push(KeyCode.F1);
        Node ok = robot.awaitText("OK");
        robot.clickOn(elsewhere).clickOn(ok);
        assertThat(robot.read(() -> robot.bench().layouts().current())).isEqualTo(Layout.DESIGN);
        robot.clickOn(elsewhere);
        assertThat(robot.read(() -> robot.bench().layouts().current())).isEqualTo(Layout.PLAY);
    }
}
