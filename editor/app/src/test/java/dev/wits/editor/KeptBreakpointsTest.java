package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Workbench;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

/** Breakpoints and forced results from one run of the editor to the next, and their list. */
class KeptBreakpointsTest {
    private final EditorRobot robot = new EditorRobot();

    @TempDir
    Path project;

    @TempDir
    Path state;

    private Stage stage;
    private Workbench bench;

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    private void start() {
        robot.interact(() -> {
            stage = new Stage();
            bench = new ProjectWindows(
                            Document.of("sandbox", Sandbox.palette()), unused -> List.of(), Optional.of(state))
                    .open(stage, project)
                    .workbench();
        });
        robot.await("a tab opens", () -> bench.navigator().current().isPresent());
    }

    private void select(String key) {
        robot.interact(() -> bench.navigator()
                .reveal(Address.of(bench.session().outline().node(key).orElseThrow())));
        robot.await("it is checked", () -> bench.session().isChecked());
    }

    private void type(String box, String text) {
        robot.await(box + " shows", () -> robot.lookup(box).tryQuery().isPresent());
        robot.interact(() -> robot.lookup(box).query().requestFocus());
        robot.shortcut(KeyCode.A);
        robot.write(text);
    }

    @Test
    void theyComeBackOnARenamedNodeAndAreRemovedInTheList() throws Exception {
        Path file = Files.writeString(project.resolve("guard.wits.xml"), GuardProject.GUARD);
        FxToolkit.registerPrimaryStage();
        start();
        select("Guard/Priorities/Rest/Nap");
        type("#break-if", "health < 30 && true");
        type("#break-hits", "x");
        robot.awaitText("Write a whole number");
        type("#break-hits", "3");
        type("#field-Name", "Doze");
        robot.shortcut(KeyCode.S);
        robot.await("it is saved", () -> Files.readString(file).contains("Doze"));
        robot.interact(() -> {
            bench.overlay().toggleVariableBreakpoint("health");
            bench.commands().in(Commands.Slot.FORCE).stream()
                    .filter(command -> command.label().equals("Force success for all agents"))
                    .forEach(command -> command.run());
        });
        type("#field-Name", "Unsaved");
        robot.interact(stage::hide);
        try (Stream<Path> backups = Files.walk(state)) {
            // Or else the next run would ask about the unsaved name.
            for (Path backup : backups.filter(Files::isRegularFile).toList()) {
                if (!backup.endsWith("editor.properties")) {
                    Files.delete(backup);
                }
            }
        }

        start();
        robot.interact(() -> bench.dock().getTabs().stream()
                .filter(tab -> tab.getText().equals("Breakpoints (3)"))
                .forEach(bench.dock()::show));
        robot.awaitText("on change");
        robot.awaitText("forced to succeed");
        robot.clickOn(robot.awaitText("on start  ·  if health < 30 && true  ·  from hit 3"));
        assertThat(robot.read(() -> bench.session().selected().orElseThrow().value("Name")))
                .isEqualTo("Doze");
        assertThat(robot.valueOf("#break-hits")).isEqualTo("3");

        robot.interact(() -> robot.lookup("#breakpoints").query().requestFocus());
        robot.push(KeyCode.DELETE);
        robot.awaitText("Breakpoints (2)");
        assertThat(robot.valueOf("#break-if")).isEmpty();
        assertThat(robot.read(() -> bench.session().workspace().isDirty())).isFalse();
    }
}
