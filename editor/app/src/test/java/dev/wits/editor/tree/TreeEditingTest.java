package dev.wits.editor.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.diagram.paint.BreakpointStyle;
import dev.wits.editor.EditorBenchmark;
import dev.wits.editor.GuardProject;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Editing a tree, with mouse and keyboard. */
class TreeEditingTest extends GuardProject {

    @Test
    void nodesAreDraggedInReorderedReparentedAndDeleted() throws Exception {
        open(GUARD);
        robot.show("Add");
        robot.carry(robot.point(robot.awaitText("Parallel")).query(), robot.card("Rest"));
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Parallel", "Walk");
        robot.carry(robot.card("Walk"), robot.card("Rest", 0.1, 0.5));
        assertThat(robot.titles()).containsExactly("Priorities", "Walk", "Rest", "Nap", "Parallel");
        robot.carry(robot.card("Walk"), robot.card("Parallel"));
        robot.clickOn(robot.card("Nap")).push(KeyCode.DELETE);
        assertThat(saved())
                .containsPattern(
                        "\"Rest\">\\s+<Parallel Id=\"\\w+\">\\s+<Run Name=\"Walk\" Behavior=\"Patrol\"/>\\s+</Parallel>");
    }

    @Test
    void zoomingKeepsThePointUnderThePointerAndFitComesBack() throws Exception {
        open(GUARD);
        Point2D nap = robot.card("Nap");
        Point2D walk = robot.card("Walk");
        // Without a display, a notch of the wheel is one pixel rather than forty.
        robot.moveTo(nap).scroll(80, VerticalDirection.DOWN);
        assertThat(robot.card("Nap").distance(nap)).isLessThan(2);
        assertThat(robot.card("Walk").distance(walk)).isGreaterThan(10);
        robot.carry(nap.add(-300, 0), nap.add(-200, 0));
        assertThat(robot.card("Nap").distance(nap.add(100, 0))).isLessThan(4);
        robot.shortcut(KeyCode.DIGIT0);
        assertThat(robot.card("Walk")).isEqualTo(walk);
    }

    @Test
    void aTabThatIsTurnedBackToHasItsSelectionAgain() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap"));
        robot.goTo("Patrol");

        robot.clickOn(robot.read(
                () -> robot.lookup("#pages .tab-label").lookup("Guard").<Node>query()));

        robot.await(
                "Nap is selected",
                () -> robot.bench().session().picked().stream()
                        .anyMatch(element -> element.value("Name").equals("Nap")));
    }

    @Test
    void aClickOnTheBackgroundLeavesTheKeyboardWithTheGraph() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Nap").add(-300, 0)).push(KeyCode.SPACE);
        robot.pick("log");
        assertThat(robot.titles()).contains("Log");
    }

    @Test
    void aTreeIsShapedFromTheKeyboardAndDeletedAndBroughtBack() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Walk")).push(KeyCode.UP);
        robot.search("rotate");
        robot.push(KeyCode.ALT, KeyCode.LEFT);
        robot.shortcut(KeyCode.G);
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Sequence", "Rotate", "Walk");
        robot.shortcut(KeyCode.E);
        String shaped = saved();
        assertThat(shaped).containsPattern("<Sequence Id=\"\\w+\" Disabled=\"true\">\\s+<Rotate");

        robot.push(KeyCode.DELETE);
        assertThat(saved()).doesNotContain("Rotate");
        robot.shortcut(KeyCode.Z);
        assertThat(robot.titles()).contains("Rotate");
        assertThat(saved()).isEqualTo(shaped);
    }

    @Test
    void aTreeBuiltInAnEmptyProjectRunsAsDrawn() throws Exception {
        robot.open(folder);
        robot.create("tree", "Sentry");
        robot.awaitText("There are no nodes here yet");
        robot.show("Add");
        robot.doubleClick(robot.point(robot.awaitText("Selector")).query());
        robot.search("log");
        robot.fill("#field-Message", "second");

        Point2D port = robot.card("Selector", 0.5, 1);
        robot.carry(port, port.add(-220, 110));
        robot.pick("sequence");
        robot.clickOn(robot.card("Sequence", 0.5, 1));
        robot.pick("log");
        robot.fill("#field-Message", "first");
        robot.search("always fail");
        assertThat(robot.titles()).containsExactly("Selector", "Sequence", "Log", "Always fail", "Log");
        robot.saved(folder.resolve("sentry.wits.xml"));

        List<String> said = new ArrayList<>();
        Simulation simulation = Library.builder().load(folder).build().simulate(World.EMPTY, 1);
        simulation.onLog((agent, message) -> said.add(message));
        simulation.spawn("Sentry");
        simulation.tick(0.1);
        assertThat(said).containsExactly("first", "second");
    }

    @Test
    void aWireAdoptsANodeAndACollapsedBranchUnfoldsForItsSelection() throws Exception {
        open(GUARD);
        robot.carry(robot.card("Rest", 0.5, 1), robot.card("Walk"));
        robot.doubleClick(robot.card("Rest"));
        assertThat(robot.titles()).containsExactly("Priorities", "Rest");
        robot.clickOn(robot.card("Rest", 0.5, 1));
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Walk");

        robot.clickOn(robot.card("Walk")).push(KeyCode.ALT, KeyCode.DOWN);
        assertThat(robot.titles()).containsExactly("Stroll");
        assertThat(robot.read(() ->
                        robot.lookup("#pages").queryAs(TabPane.class).getTabs().size()))
                .isEqualTo(1);
        robot.clickOn(".crumb");
        robot.clickOn(robot.card("Priorities")).push(KeyCode.SHORTCUT, KeyCode.PERIOD);
        assertThat(robot.titles()).containsExactly("Priorities");
        robot.shortcut(KeyCode.Z);
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Walk");
    }

    @Test
    void aRunUnfoldsInPlaceAndWhatIsInsideIsEditedThere() throws Exception {
        open(
                GUARD.replace("<Wait Name=\"Stroll\" Duration=\"2s\"/>", "<Run Name=\"Choose\" Behavior=\"Mood\"/>")
                        .replace(
                                "</Wits>",
                                "<Utility Name='Mood'><Option Name='Idle'><Do><Log Name='Yawn'/></Do></Option></Utility></Wits>"));
        Point2D walk = robot.card("Walk");

        robot.doubleClick(walk);
        assertThat(robot.card("Walk")).isEqualTo(walk);
        robot.clickOn(robot.card("Choose")).push(KeyCode.ENTER);
        robot.clickOn(robot.card("Idle", 0, 0.5)).push(KeyCode.ENTER);
        assertThat(breakpointOfSelection()).isEqualTo(BreakpointStyle.PLAIN);
        robot.clickOn(robot.card("Yawn", 0, 0.5));
        robot.awaitText("Walk  ›  Choose  ›  Idle  ›  Yawn");
        assertThat(breakpointOfSelection()).isEqualTo(BreakpointStyle.PLAIN);

        robot.search("wait for");
        assertThat(saved()).containsPattern("(?s)<Do>.*<Sequence.*Yawn.*<WaitFor.*</Do>");
        assertThat(robot.read(() ->
                        robot.lookup("#pages").queryAs(TabPane.class).getTabs().size()))
                .isEqualTo(1);

        robot.doubleClick(robot.card("Walk"));
        assertThat(robot.titles()).containsExactly("Priorities", "Rest", "Nap", "Walk");
    }

    @Test
    void aBoxSelectionIsFramedAndNotedAndDeletedAsOneStep() throws Exception {
        open(GUARD);
        robot.press(KeyCode.SHIFT);
        robot.carry(robot.card("Rest", -0.3, 0.5), robot.card("Walk"));
        robot.release(KeyCode.SHIFT).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G);
        annotate("Idle");
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        annotate("Too slow?");
        String annotated = saved();
        assertThat(annotated)
                .containsPattern("<Frame Name=\"Idle\" Around=\"\\w+, \\w+\"/>\\s+<Note [^>]+>Too slow\\?</Note>");

        robot.push(KeyCode.DELETE);
        assertThat(robot.titles()).containsExactly("Priorities");
        robot.shortcut(KeyCode.Z);
        assertThat(robot.saved(file)).isEqualTo(annotated);
    }

    /** How quickly is for {@link EditorBenchmark} to say. */
    @Test
    void anEditInATreeOfTwoThousandNodesIsUndone() throws Exception {
        open(EditorBenchmark.largeTree());
        robot.goTo("Large");
        robot.push(KeyCode.DOWN);

        robot.search("wait for");
        assertThat(robot.titles()).hasSize(2001);
        robot.shortcut(KeyCode.Z);

        assertThat(robot.titles()).hasSize(2000);
        assertThat(robot.read(() -> robot.bench().session().workspace().isDirty()))
                .isFalse();
    }

    private BreakpointStyle breakpointOfSelection() {
        robot.settle();
        return robot.read(() -> robot.graph()
                .lookOf(robot.bench().session().selected().orElseThrow())
                .live()
                .breakpoint());
    }

    private void annotate(String text) {
        robot.await(
                "its text box opens",
                () -> robot.lookup("#annotation")
                        .tryQuery()
                        .filter(Node::isFocused)
                        .isPresent());
        robot.write(text).push(KeyCode.ENTER);
        robot.settle();
    }
}
