package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.BriefSandbox;
import dev.wits.cli.Wits;
import dev.wits.editor.EditorRobot;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanWindowTest {
    private final EditorRobot robot = new EditorRobot();

    @TempDir
    Path project;

    @BeforeEach
    void open() throws Exception {
        Wits.copySample("skirmish", project);
        robot.open(project, new BriefSandbox());
    }

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    private void awaitRow(String list, String text) {
        robot.await(
                list + " has " + text,
                () -> robot.lookup(list).queryListView().getItems().toString().contains(text));
    }

    @Test
    void thePanelShowsThePlanForASupposedStateAndThenThatOfAGame() {
        robot.goTo("RaiderPlans");
        robot.clickOn("#dock-plan");
        awaitRow("#plan-steps", "Follow");
        awaitRow("#plan-rejected", "Survive is not relevant");
        robot.fill("#suppose-health", "20");
        awaitRow("#plan-steps", "Heal");

        robot.goTo("TrooperPlans");
        robot.clickOn("#play");
        robot.awaitText("Playing");
        robot.clickOn("#dock-plan");
        awaitRow("#plan-steps", "Keep its slot");
        awaitRow("#plan-rejected", "enemy was null");
    }

    @Test
    void aPlannerIsBuiltFromThePaletteWithEachPartInItsPlace() throws IOException {
        robot.create("HTN planner", "Errand");
        robot.search("method");
        robot.search("branch");
        robot.search("behave");
        assertThat(robot.saved(project.resolve("errand.wits.xml")).replaceAll(" Id=\"\\w+\"|\\s*\\n\\s*", ""))
                .contains("<Method Name=\"Method 2\"><Branch/><Branch><Task Method=\"Behave\"/></Branch></Method>");
    }

    @Test
    void theWelcomeScreenOffersEverySampleAndEachPassesItsTests(@TempDir Path copies) {
        robot.menu("File", "Open a sample…");
        for (String name : Wits.samples()) {
            robot.awaitText(name);
            Wits.copySample(name, copies.resolve(name));
            assertThat(Wits.call("test", copies.resolve(name)).out()).contains("PASS", " 0 failed");
        }
        robot.awaitText("New project…");
        robot.push(KeyCode.ESCAPE);
    }
}
