package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Finding commands and definitions, and moving between tabs, with the keyboard. */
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
    }
}
