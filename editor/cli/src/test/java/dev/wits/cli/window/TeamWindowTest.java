package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.ReportsTest;
import dev.wits.cli.Repository;
import dev.wits.cli.Wits;
import dev.wits.diagram.paint.Tint;
import dev.wits.editor.EditorRobot;
import dev.wits.editor.files.ImportAction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changes, conflicts, coverage, export and import, in a real window. */
class TeamWindowTest {
    private final EditorRobot robot = new EditorRobot();

    @TempDir
    Path scratch;

    private Path project;
    private Path file;

    @BeforeEach
    void write() throws IOException {
        project = Files.createDirectory(scratch.resolve("ai"));
        file = Files.writeString(project.resolve("door.wits.xml"), ReportsTest.PROJECT);
    }

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    private void awaitTint(String title, String words) {
        robot.await(
                title + " is marked " + words,
                () -> robot.graph().diagram().pieces().stream()
                        .filter(piece -> piece.title().equals(title))
                        .anyMatch(piece -> robot.graph()
                                .tinting()
                                .tintOf(piece.element())
                                .map(Tint::words)
                                .orElse("")
                                .equals(words)));
    }

    @Test
    void changesSinceTheLastCommitFollowEachEditAndGiveWayToCoverage() throws Exception {
        Repository repository = new Repository(project);
        repository.git("init");
        repository.commit();
        Files.writeString(file, ReportsTest.PROJECT.replace("</Selector>", "<Breakpoint Name='Halt'/></Selector>"));
        robot.open(project);
        robot.goTo("Door");

        robot.menu("View", "Show changes since the last commit");
        awaitTint("Halt", "added");
        robot.clickOn(robot.card("Kick & shout")).push(KeyCode.DELETE);
        awaitTint("Selector", "removed Kick & shout");

        robot.menu("Run", "Run tests with coverage");
        awaitTint("Open", "ran 3×");
        awaitTint("Halt", "never ran");
        robot.awaitText("Coverage: 2 of 3 ran");
        robot.menu("Run", "Hide coverage");
        awaitTint("Open", "");
    }

    @Test
    void exportWritesWhatTheCommandDoes() throws Exception {
        robot.open(project);

        robot.menu("File", "Export for the game…");
        robot.fill("#export-keys", scratch.resolve("src").toString());
        robot.push(KeyCode.ENTER);
        robot.awaitText("Exported ");

        Wits.call("export", project, "--out", scratch.resolve("expected.json"));
        assertThat(scratch.resolve("ai.json")).hasSameBinaryContentAs(scratch.resolve("expected.json"));
        assertThat(scratch.resolve("src/ai/Keys.java")).content().contains("DOOR = \"Door\"");
    }

    @Test
    void aPaletteWithNoTreeIsImportedToo() throws Exception {
        Path palette = Files.writeString(
                scratch.resolve("nodes.xml"), "<root><TreeNodesModel><Action ID='Knock'/></TreeNodesModel></root>");
        robot.open(project);

        robot.interact(() -> new ImportAction(robot.bench()).start(palette));

        robot.awaitText("Imported nodes.");
        assertThat(robot.read(
                        () -> robot.bench().session().outline().named("Knock").count()))
                .isOne();
    }
}
