package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.paint.RunStatus;
import dev.wits.diagram.tree.NodeCard;
import dev.wits.editor.debug.game.LogLine;
import dev.wits.editor.debug.game.WorldView;
import dev.wits.editor.tree.TreePage;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.message.AgentInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Editing, playing and stopping, with the real sandbox in a second process. */
class WholeLoopTest extends OutpostWindow {

    @Test
    void aNewNodeIsSavedPlayedStoppedOnAndContinuedFrom() throws IOException {
        robot.clickOn(robot.card("Patrol"));
        type("#palette-filter", "log");
        robot.push(KeyCode.ENTER);
        type("#field-Message", "On watch with {health} health");
        robot.clickOn(robot.card("Log")).push(KeyCode.ALT, KeyCode.LEFT);
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText("#status", "Saved.");
        assertThat(project.resolve("guard.wits.xml"))
                .content()
                .containsPattern(
                        "<Log Id=\"\\w+\" Message=\"On watch with \\{health} health\"/>\\s+<Run Id=\"patrol\"");

        robot.clickOn(robot.card("Log", 0, 0.5));
        robot.clickOn("#play");
        awaitText("#status", "Stopped before Log  ·  guard-1");
        ProcessHandle game = game();
        assertThat(markOf("Log")).isEqualTo(RunStatus.STOPPED);
        assertThat(markOf("Keep watch")).isEqualTo(RunStatus.RUNNING);
        assertThat(markOf("Retreat")).isEqualTo(RunStatus.FAILED);
        robot.show("Variables");
        awaitText("#value-health", "100");
        robot.show("Log");
        assertThat(robot.read(this::log)).doesNotContain("On watch");

        robot.clickOn("#continue");
        awaitText("#status", "Stopped before Log  ·  guard-2");
        assertThat(robot.read(this::log)).contains("guard-1: On watch with 100.0 health");

        robot.push(KeyCode.F9).clickOn("#continue");
        awaitText("#status", "Playing");
        robot.await("the last guard has spoken", () -> log().contains("guard-3: On watch"));

        robot.push(KeyCode.SHORTCUT, KeyCode.Q);
        robot.await("closing the editor ends its game", () -> !robot.stage().isShowing() && !game.isAlive());
    }

    @Test
    void aGameIsSteppedFollowedAndEditedAndItsDeathIsExplained() throws Exception {
        robot.clickOn(robot.card("Patrol", 0, 0.5));
        robot.clickOn("#play");
        awaitText("#status", "Stopped before Patrol  ·  guard-1  ·  tick 1");
        robot.push(KeyCode.F9).clickOn("#step-node");
        awaitText("#status", "Stopped before Walk one leg");
        assertThat(robot.read(() -> tree().title())).isEqualTo("Patrol");
        robot.clickOn("#step-tick");
        awaitText("#status", "Paused  ·  tick 1");

        robot.clickOn(robot.read(() -> robot.lookup("#world")
                .queryAs(WorldView.class)
                .locate(idOf("intruder"))
                .orElseThrow()));
        robot.await(
                "the intruder is followed",
                () -> tree().title().equals("Intruder")
                        && following().getValue().name().equals("intruder"));
        assertThat(markOf("Prowl")).isEqualTo(RunStatus.RUNNING);

        robot.clickOn(robot.card("Taunt")).push(KeyCode.DELETE);
        robot.awaitText("older version");
        robot.clickOn("#continue");
        awaitText("#status", "Playing");
        robot.clickOn("#pause");
        awaitText("#status", "Paused");

        game().destroyForcibly();
        robot.awaitText("ended unexpectedly");
        robot.clickOn("#play");
        awaitText("#status", "Playing");
        ProcessHandle second = game();
        robot.await(
                "the game offers a speed", () -> !robot.lookup("#speed").query().isDisabled());
        robot.shortcut(KeyCode.OPEN_BRACKET);
        awaitText("#speed-value", "0.5×");
        robot.carry(
                robot.point("#speed .thumb").query(), robot.point("#restart").query());
        awaitText("#speed-value", "0.1×");
        robot.clickOn("#pause");
        awaitText("#status", "Paused");
        Path level = project.resolve("outpost.map");
        Files.writeString(level, Files.readString(level).replaceFirst("\\.\\.\\.\\.", "..@."));
        robot.awaitText("Changed the level.");
        Path scenario = project.resolve("outpost.wits.xml");
        Files.writeString(scenario, Files.readString(scenario).replace("Seed=\"3\"", "Seed=\"4\""));
        robot.awaitText("The scenario's Seed has changed.");
        robot.clickOn("#restart");
        awaitText("#status", "Playing");
        robot.await("nothing is lacking", () -> robot.banner("#notice").isEmpty());
        assertThat(game()).as("the game has started over in its process").isEqualTo(second);
        robot.clickOn("#stop");
        robot.await("Stop ends the game", () -> !second.isAlive());
    }

    @Test
    void aStopDoesNotTakeAFieldFromSomeoneWhoIsTyping() {
        robot.clickOn(robot.card("Challenge", 0, 0.5))
                .clickOn(robot.card("Investigate"))
                .clickOn("#play");
        type("#field-Name", " at");
        awaitText("#status", "Stopped before Challenge");

        robot.write(" once");

        assertThat(robot.read(() -> cardCalled("Investigate at once"))).isNotNull();
    }

    /** Finds the one game that this process has started on the project. */
    private ProcessHandle game() {
        List<ProcessHandle> games = ProcessHandle.current()
                .children()
                .filter(child -> Announcements.standard().find(child.pid()).isPresent())
                .toList();
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    private TreePage tree() {
        return robot.bench().page(TreePage.class).orElseThrow();
    }

    private NodeCard cardCalled(String title) {
        return tree().diagram().cards().stream()
                .filter(card -> card.wording().title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private RunStatus markOf(String title) {
        robot.await("the tree is laid out", () -> tree().isSettled());
        return robot.read(() -> tree().lookOf(cardCalled(title).element()).mark());
    }

    private ComboBox<AgentInfo> following() {
        return robot.lookup("#following").queryComboBox();
    }

    private long idOf(String agent) {
        return following().getItems().stream()
                .filter(info -> info.name().equals(agent))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private String log() {
        return robot.lookup("#log").<LogLine>queryListView().getItems().stream()
                .map(LogLine::text)
                .collect(Collectors.joining("\n"));
    }

    private void type(String field, String text) {
        robot.awaitField(field);
        robot.clickOn(field).write(text);
    }

    private void awaitText(String label, String part) {
        robot.await(
                label + " says " + part,
                () -> robot.lookup(label)
                        .tryQueryAs(Label.class)
                        .filter(found -> found.getText().contains(part))
                        .isPresent());
    }
}
