package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.BriefSandbox;
import dev.wits.cli.Wits;
import dev.wits.protocol.Announcements;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Attaching to games that the editor did not start, reloading them, and starting a project's own. */
class AttachWindowTest extends OutpostWindow {
    private Process game;

    @AfterEach
    void endGame() {
        if (game != null) {
            game.destroyForcibly();
        }
    }

    @Test
    void savingReloadsAnAttachedGameWhichRefusesBrokenFilesAndOutlivesTheEditorsStop(@TempDir Path elsewhere)
            throws Exception {
        Path theirs = elsewhere.resolve("outpost");
        Wits.copySample("outpost", theirs);
        replace(theirs.resolve("guard.wits.xml"), "Rate=\"25\"", "Rate=\"26\"");
        attachTo(theirs);
        robot.awaitText("The game's files differ from this project's.");
        robot.clickOn("Reload with these");
        robot.awaitText("Reloaded at tick");
        robot.await("the files agree", () -> robot.banner("#notice").isEmpty());

        robot.clickOn("#pause");
        robot.awaitText("Paused");
        robot.goTo("Senses");
        robot.doubleClick(robot.card("Sensors"));
        robot.clickOn(robot.card("Listen")).push(KeyCode.DELETE);
        robot.awaitText("older version");
        robot.shortcut(KeyCode.S);
        robot.await(
                "what was aborted is listed",
                () -> robot.banner("#notice").contains("Not everything carried over")
                        && robot.banner("#notice").contains("Senses/Sensors/Hear/Listen was aborted"));
        assertThat(robot.read(() -> robot.banner("#notice")))
                .doesNotContain("Patrol")
                .doesNotContain("more, in the log");

        replace(project.resolve("guard.wits.xml"), "Duration=\"10s\"", "Duration=\"soon\"");
        robot.awaitText("The game refused the files, and the old version runs on.");
        assertThat(robot.read(() -> robot.banner("#notice"))).contains("guard.wits.xml", "soon");

        robot.clickOn("Detach");
        robot.await("it has detached", () -> !text("#summary").contains("Attached"));
        chooseGame();
        robot.awaitText("Playing");
    }

    @Test
    void anotherProjectsGameGetsNoFilesAndItsDeathMidStepLeavesItsHistory(@TempDir Path elsewhere) throws Exception {
        Path theirs = elsewhere.resolve("other");
        Files.createDirectory(theirs);
        Files.writeString(theirs.resolve("other.wits.xml"), """
                <Wits Version="1"><Tree Name="Idler"><Sequence>
                  <Wait Duration="0.5s"/><Breakpoint/><Wait Name="Doze" Duration="9s"/>
                </Sequence></Tree></Wits>""");
        attachTo(theirs, "--behavior", "Idler", "--agents", "2");
        robot.awaitText("runs another project than this one");
        robot.awaitText("The file asks to stop here.");
        robot.clickOn(robot.card("Patrol")).push(KeyCode.DELETE);
        robot.saved(project.resolve("guard.wits.xml"));
        robot.clickOn("#continue");
        robot.await(
                "the second agent stops",
                () -> text("#status").contains("Stopped")
                        && robot.lookup("#following")
                                        .queryComboBox()
                                        .getSelectionModel()
                                        .getSelectedIndex()
                                == 1);
        robot.clickOn("#step-tick");
        robot.awaitText("Paused");
        // A reload would have been taken, or refused, at the end of that tick.
        robot.show("Log");
        assertThat(robot.read(
                        () -> robot.lookup("#log").queryListView().getItems().toString()))
                .doesNotContain("Reloaded", "Refused");

        robot.clickOn("#step-node");
        robot.awaitText("Playing");
        game.destroyForcibly();
        robot.awaitText("Its history stays on the timeline");
        robot.push(KeyCode.F3);
        robot.awaitText("Rewound");
        assertThat(robot.read(() -> robot.lookup("#continue").query().isDisabled()))
                .isTrue();
        robot.clickOn(robot.card("Challenge")).push(KeyCode.DELETE);
        assertThat(robot.titles()).doesNotContain("Challenge");
        robot.clickOn("Close history");
        robot.await("the history is closed", () -> !text("#summary").contains("History"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProjectsOwnCommandRunsInItsFolderOnlyOnceThatVeryCommandIsApproved() throws Exception {
        Path settings = project.resolve("outpost.wits.xml");
        Files.writeString(
                project.resolve("start.sh"),
                "echo ran >> ran.txt\n"
                        + new BriefSandbox()
                                .command(project).stream()
                                        .map(word -> "'" + word + "'")
                                        .collect(Collectors.joining(" ")));
        replace(settings, "<Project ", "<Project Command=\"sh start.sh\" ");
        robot.awaitText("Loaded changes from disk");
        String written = Files.readString(settings);

        robot.clickOn("#play");
        robot.awaitText("sh start.sh");
        robot.clickOn("Cancel").clickOn("#play");
        robot.awaitText("sh start.sh");
        assertThat(project.resolve("ran.txt")).doesNotExist();
        robot.clickOn("Run it");
        robot.awaitText("Playing");
        ProcessHandle started = ProcessHandle.current()
                .descendants()
                .filter(child -> Announcements.standard().list().stream().anyMatch(each -> each.pid() == child.pid()))
                .findFirst()
                .orElseThrow();
        robot.clickOn("#stop");
        robot.await("Stop ends the game behind the script", () -> !started.isAlive());

        robot.clickOn("#play");
        robot.await(
                "it runs unasked",
                () -> Files.readAllLines(project.resolve("ran.txt")).size() == 2);
        robot.clickOn("#stop");
        assertThat(settings).hasContent(written);

        replace(settings, "sh start.sh", "sh start.sh again");
        robot.awaitText("Loaded changes from disk");
        robot.clickOn("#play");
        robot.awaitText("sh start.sh again");
        robot.clickOn("Cancel");
    }

    private void attachTo(Path files, String... options) throws Exception {
        List<String> command = new ArrayList<>(new BriefSandbox().command(files));
        command.addAll(List.of(options));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("WITS_STATE_DIR", Announcements.stateFolder().toString());
        game = builder.start();
        chooseGame();
    }

    private void chooseGame() {
        robot.clickOn("#attach");
        robot.clickOn(robot.awaitText("process " + game.pid() + " ")).clickOn("Attach");
    }

    private String text(String label) {
        return robot.lookup(label).queryLabeled().getText();
    }

    private static void replace(Path file, String old, String text) throws IOException {
        assertThat(file).content().contains(old);
        Files.writeString(file, Files.readString(file).replace(old, text));
    }
}
