package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import dev.wits.diagram.scenario.MapBackground;
import dev.wits.editor.code.Scrolling;
import dev.wits.editor.target.MapView;
import java.io.IOException;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Follows the README and docs/tutorial.md step by step, and takes their pictures. Change them together. */
class TutorialTest extends OutpostWindow {

    @BeforeEach
    void fitThePage() {
        robot.resize(1600, 1000);
    }

    @Test
    void theReadmesBreakpointStopsTheGame() throws IOException {
        robot.doubleClick(robot.card("Fight"));
        robot.clickOn(robot.card("Aimed shot", 0, 0.5)).clickOn("#play");
        robot.awaitText("Stopped before Aimed shot");
        Screenshots.take(robot, "editor");
    }

    @Test
    void theTutorialsStalkerIsBuiltTestedAndPlayed() throws IOException {
        choosePrey();
        prowl();
        shootOrFlee();
        joinThemUp();
        test();
        place();
        play();

        assertThat(Wits.call("test", project).out()).contains("PASS flees when hurt", " 0 failed");
        assertThat(Wits.call("run", project, "--ticks", "1200", "--seed", "1").out())
                .as("the stalker puts up a fight")
                .containsPattern("stalker-1 \\(Red\\).* of \\d\\d+ shots");
    }

    private void choosePrey() throws IOException {
        robot.create("target", "Prey");
        robot.search("circle");
        robot.search("side");
        robot.search("visible");
        robot.search("value");
        robot.fill("#cell-Of", "candidate.health");
        robot.fill("#cell-Max", "150");
        robot.clickOn("#curve-presets");
        robot.choose("Straight, falling");
        robot.awaitText("Picks A");

        MapView map = robot.lookup("#target-map").query();
        robot.clickOn(robot.read(() -> map.toScreen(-6, 5)));
        slide("#input-health", -30);
        robot.awaitText("Picks B");
        Screenshots.take(robot, "tutorial-target");
    }

    private void prowl() throws IOException {
        robot.create("tree", "Prowl");
        robot.search("retry");
        robot.search("sequence");
        robot.search("wander");
        robot.search("pick");
        robot.fill("#field-Into", "enemy");
        robot.settle();
        robot.clickOn("#choose-target").write("Prey").push(KeyCode.ENTER);
        assertThat(robot.titles()).containsExactly("Retry", "Sequence", "Wander", "Pick");
        Screenshots.take(robot, "tutorial-tree");
    }

    private void shootOrFlee() throws IOException {
        robot.create("utility selector", "Ambush");
        robot.search("shoot");
        robot.fill("#field-Weight", "0.5");
        aimAtTheEnemy("Shoot", "#field-At");
        robot.search("flee");
        aimAtTheEnemy("Flee", "#field-From");
        robot.search("value");
        robot.fill("#cell-Of", "self.health");
        robot.fill("#cell-Max", "100");
        robot.clickOn("#curve-presets");
        robot.choose("S-curve, falling");
        slide("#input-self-health", 30);
        robot.awaitText("Shoot is chosen");
        slide("#input-self-health", -50);
        robot.awaitText("Flee is chosen");
        Screenshots.take(robot, "tutorial-utility");
    }

    private void aimAtTheEnemy(String option, String field) {
        robot.doubleClick(robot.card(option, 0.5, 0.2));
        robot.clickOn(robot.unfoldedCard(option));
        robot.fill(field, "{enemy}");
        robot.clickOn(robot.card(option, 0.5, 0.05));
    }

    private void joinThemUp() throws IOException {
        robot.create("state machine", "Stalker");
        robot.search("prowl");
        robot.search("ambush");
        robot.carry(robot.card("Prowl", 1, 0.5), robot.card("Ambush"));
        robot.fill("#field-On", "Success");
        robot.carry(robot.card("Ambush", 1, 0.5), robot.card("Prowl"));
        robot.fill("#field-On", "Failure");
        robot.carry(robot.card("Ambush", 1, 0.5), robot.card("Ambush"));
        robot.fill("#field-On", "Success");
        assertThat(robot.titles()).containsExactly("Prowl", "Ambush", "on success", "on failure", "on success");
        Screenshots.take(robot, "tutorial-machine");
    }

    private void test() throws IOException {
        robot.goTo("Ambush");
        robot.create("test", "flees when hurt");
        robot.clickOn(robot.awaitText("Let everything else"));
        addStep("place");
        robot.fill("#field-health", "20");
        robot.clickOn(robot.awaitText("Tick once"));
        addStep("expect a choice");
        robot.write("Flee");
        robot.clickOn("#run-test");
        robot.awaitText("All that it expects is so");
        Screenshots.take(robot, "tutorial-test");
    }

    private void place() throws IOException {
        robot.goTo("NightWatch");
        robot.search("stalker");
        robot.clickOn(robot.read(() -> robot.graph().canvas().toScreen(14 * MapBackground.CELL, 0)));
        robot.fill("#field-Side", "Red");
        robot.fill("#field-Tags", "armed");
        Screenshots.take(robot, "tutorial-scenario");
        robot.interact(() -> Scrolling.reveal(robot.lookup("#field-respawnTime").query()));
        robot.fill("#field-respawnTime", "5");
    }

    private void play() throws IOException {
        robot.goTo("Prowl");
        robot.clickOn(robot.card("Pick")).push(KeyCode.F9).clickOn("#play");
        robot.awaitText("Stopped before Pick  ·  stalker-1");
        Screenshots.take(robot, "tutorial-play");
    }

    private void slide(String input, double pixels) {
        robot.await(
                input + " shows",
                () -> robot.lookup(input + " .thumb").tryQuery().isPresent());
        Point2D thumb = robot.point(input + " .thumb").query();
        robot.carry(thumb, thumb.add(pixels, 0));
    }

    private void addStep(String name) {
        robot.fill("#palette-filter", name);
        robot.push(KeyCode.ENTER);
        robot.settle();
    }
}
