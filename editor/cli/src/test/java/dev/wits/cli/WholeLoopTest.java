package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Mark;
import dev.wits.diagram.tree.Card;
import dev.wits.editor.EditorWindow;
import dev.wits.editor.debug.LogLine;
import dev.wits.editor.debug.WorldView;
import dev.wits.editor.tree.TreePage;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The editor's window on a copy of the outpost, with the real sandbox in a second process. */
class WholeLoopTest {
    private static final int PATIENCE_SECONDS = 120;

    private final FxRobot robot = new FxRobot();

    @TempDir
    Path project;

    private Stage stage;
    private EditorWindow window;

    @BeforeEach
    void openOutpost() throws Exception {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("wits.root"), "samples", "outpost"))) {
            for (Path file : files.toList()) {
                Files.copy(file, project.resolve(file.getFileName()));
            }
        }
        FxToolkit.registerPrimaryStage();
        robot.interact(() -> {
            stage = new Stage();
            window =
                    EditorWindow.open(stage, project, Document.of("sandbox", Sandbox.palette()), new SandboxLauncher());
        });
    }

    @AfterEach
    void close() throws Throwable {
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    @Test
    void aNewNodeIsSavedPlayedStoppedOnAndContinuedFrom() throws IOException {
        robot.clickOn(card("Patrol", 0.5));
        type("#palette-filter", "log");
        robot.push(KeyCode.ENTER);
        type("#field-Message", "On watch with {health} health");
        robot.clickOn(card("Log", 0.5)).push(KeyCode.ALT, KeyCode.LEFT);
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText("#status", "Saved.");
        assertThat(project.resolve("guard.wits.xml"))
                .content()
                .containsPattern(
                        "<Log Id=\"\\w+\" Message=\"On watch with \\{health} health\"/>\\s+<Run Id=\"patrol\"");

        robot.clickOn(card("Log", 0));
        robot.clickOn("#play");
        awaitText("#status", "Stopped before Log  ·  guard-1");
        ProcessHandle game = game();
        assertThat(markOf("Log")).isEqualTo(Mark.STOPPED);
        assertThat(markOf("Keep watch")).isEqualTo(Mark.RUNNING);
        assertThat(markOf("Retreat")).isEqualTo(Mark.FAILED);
        awaitText("#value-health", "100");
        assertThat(read(this::log)).doesNotContain("On watch");

        robot.clickOn("#continue");
        awaitText("#status", "Stopped before Log  ·  guard-2");
        assertThat(read(this::log)).contains("guard-1: On watch with 100.0 health");

        robot.push(KeyCode.F9).clickOn("#continue");
        awaitText("#status", "Playing");
        await("the last guard has spoken", () -> log().contains("guard-3: On watch"));

        robot.push(KeyCode.SHORTCUT, KeyCode.Q);
        await("closing the editor ends its game", () -> !stage.isShowing() && !game.isAlive());
    }

    @Test
    void aGameIsSteppedFollowedAndEditedAndItsDeathIsExplained() {
        robot.clickOn(card("Patrol", 0));
        robot.clickOn("#play");
        awaitText("#status", "Stopped before Patrol  ·  guard-1  ·  tick 1");
        robot.push(KeyCode.F9).clickOn("#step-node");
        awaitText("#status", "Stopped before Walk one leg");
        assertThat(read(() -> tree().title())).isEqualTo("Patrol");
        robot.clickOn("#step-tick");
        awaitText("#status", "Paused  ·  tick 1");

        robot.clickOn(read(() -> robot.lookup("#world")
                .queryAs(WorldView.class)
                .locate(idOf("intruder"))
                .orElseThrow()));
        await(
                "the intruder is followed",
                () -> tree().title().equals("Intruder")
                        && following().getValue().name().equals("intruder"));
        assertThat(markOf("Prowl")).isEqualTo(Mark.RUNNING);

        robot.clickOn(card("Taunt", 0.5)).push(KeyCode.DELETE);
        awaitText("#notice", "older version");
        robot.clickOn("#continue");
        awaitText("#status", "Playing");
        robot.clickOn("#pause");
        awaitText("#status", "Paused");

        game().destroyForcibly();
        awaitText("#notice", "ended unexpectedly");
        robot.clickOn("#play");
        awaitText("#status", "Playing");
        ProcessHandle second = game();
        robot.clickOn("#stop");
        await("Stop ends the game", () -> !second.isAlive());
    }

    @Test
    void aStopDoesNotTakeAFieldFromSomeoneWhoIsTyping() {
        robot.clickOn(card("Challenge", 0)).clickOn(card("Investigate", 0.5)).clickOn("#play");
        type("#field-Name", " at");
        awaitText("#status", "Stopped before Challenge");

        robot.write(" once", 0);

        assertThat(read(() -> cardCalled("Investigate at once"))).isNotNull();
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
        return window.workbench().page(TreePage.class).orElseThrow();
    }

    private Card cardCalled(String title) {
        return tree().diagram().cards().stream()
                .filter(card -> card.wording().title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    /** Returns a point on the screen, some share of the way across a card. Its breakpoint dot is at 0. */
    private Point2D card(String title, double across) {
        await(
                "the tree is laid out",
                () -> window.workbench()
                        .page(TreePage.class)
                        .filter(TreePage::isSettled)
                        .isPresent());
        return read(() -> {
            Box box = cardCalled(title).box();
            return tree().canvas().toScreen(box.x() + across * box.width(), box.centerY());
        });
    }

    private Mark markOf(String title) {
        await("the tree is laid out", () -> tree().isSettled());
        return read(() -> tree().lookOf(cardCalled(title).element()).mark());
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
        await(field + " shows", () -> robot.lookup(field).tryQuery().isPresent());
        robot.clickOn(field).write(text, 0);
    }

    private void awaitText(String label, String part) {
        await(
                label + " says " + part,
                () -> robot.lookup(label)
                        .tryQueryAs(Label.class)
                        .filter(found -> found.getText().contains(part))
                        .isPresent());
    }

    private void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError(
                    "Gave up waiting until " + what + ". "
                            + read(() -> robot.lookup("#status").queryLabeled().getText() + "\n" + log()),
                    e);
        }
    }

    /** Asks on the JavaFX thread, with the window laid out as the next frame would have it. */
    private <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), () -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            return question.call();
        });
    }
}
