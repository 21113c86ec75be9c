package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.diagram.paint.ColorTheme;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Workbench;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.BackupKeeper;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ValueEdits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

/** What one run of the editor leaves for the next. */
class RememberingTest {
    private final EditorRobot robot = new EditorRobot();

    @TempDir
    Path project;

    @TempDir
    Path state;

    private Path file;
    private ProjectWindows desk;
    private Stage stage;
    private EditorWindow window;
    private Workbench bench;

    @BeforeEach
    void writeProject() throws Exception {
        file = Files.writeString(project.resolve("guard.wits.xml"), GuardProject.GUARD);
        FxToolkit.registerPrimaryStage();
    }

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    private void start() {
        robot.interact(() -> {
            desk = new ProjectWindows(
                    Document.of("sandbox", Sandbox.palette()), unused -> List.of(), Optional.of(state));
            stage = new Stage();
            window = desk.open(stage, project);
            bench = window.workbench();
        });
        robot.await("a tab opens", () -> bench.navigator().current().isPresent());
    }

    /** Ends a run without the question about unsaved edits. */
    private void end() {
        robot.interact(stage::hide);
    }

    private List<String> tabs() {
        return robot.read(() -> robot.lookup("#pages").queryAs(TabPane.class).getTabs().stream()
                .map(Tab::getText)
                .toList());
    }

    private double projectWidth() {
        return robot.read(() -> robot.lookup("#project").queryAs(Region.class).getWidth());
    }

    @Test
    void themeSizesTabsAndProjectsAreAsTheyWereLeft(@TempDir Path other) throws Exception {
        start();
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L).clickOn("Patrol");
        Node listNode = robot.read(() -> robot.lookup("#project").<Node>query());
        Bounds list = robot.read(() -> listNode.localToScreen(listNode.getLayoutBounds()));
        robot.carry(
                new Point2D(list.getMaxX(), list.getCenterY()), new Point2D(list.getMaxX() + 90, list.getCenterY()));
        robot.interact(() -> stage.setWidth(1300));
        robot.await("the window narrows", () -> stage.getScene().getWidth() <= 1300);
        double dragged = projectWidth();
        assertThat(dragged).isGreaterThan(list.getWidth() + 50);
        assertThat(robot.read(() -> desk.open(project.resolve(".")))).isSameAs(window);
        robot.interact(() -> desk.open(new Stage(), other)
                .workbench()
                .dock()
                .getScene()
                .getWindow()
                .hide());
        end();
        Files.writeString(file, GuardProject.GUARD.replace("<Blackboard", "<Tree Name=\"First\"/><Blackboard"));

        start();

        assertThat(tabs()).containsExactly("Guard", "Patrol");
        assertThat(robot.read(() -> bench.navigator().current().orElseThrow().title()))
                .isEqualTo("Patrol");
        assertThat(robot.read(() -> bench.theme().shade().get())).isEqualTo(ColorTheme.LIGHT);
        assertThat(robot.read(stage::getWidth)).isEqualTo(1300);
        assertThat(projectWidth()).isCloseTo(dragged, within(2.0));
        assertThat(robot.read(() -> bench.commands().in(Commands.Slot.RECENT)))
                .map(Command::label)
                .containsExactly(other.toRealPath().toString());
    }

    @Test
    void aViewThatFailsIsToldOfAndTheEditIsStillBackedUp() {
        start();
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        try {
            Editor.catchFaults(desk);
            robot.interact(() -> {
                bench.session().watch(() -> {
                    if (bench.session().workspace().isDirty()) {
                        throw new IllegalStateException("a fault made by this test");
                    }
                });
                bench.session()
                        .apply(ValueEdits.set(Address.ofFile("guard.wits.xml").child(1), "Name", "Sentry"));
            });
            robot.awaitText("Something went wrong in the editor");
            robot.awaitText("Sentry •");
            end();
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }

        start();
        robot.clickOn(robot.awaitText("Discard"));
    }

    @Test
    void unsavedWorkIsOfferedBackUntilItIsSavedOrDiscarded() {
        start();
        Address tree = Address.ofFile("guard.wits.xml").child(1);
        robot.interact(() -> bench.session().apply(ValueEdits.set(tree, "Name", "Sentry")));
        end();

        start();
        robot.clickOn(robot.awaitText("Ask next time"));
        assertThat(tabs()).containsExactly("Guard");
        end();

        start();
        robot.awaitText("Restore your unsaved work?");
        robot.clickOn("Restore");
        robot.awaitText("Sentry •");
        assertThat(file).hasContent(GuardProject.GUARD);
        end();

        start();
        robot.clickOn(robot.awaitText("Discard"));
        end();
        assertThat(new BackupKeeper(state, project, failure -> {}).claimAbandoned())
                .isEmpty();
    }
}
