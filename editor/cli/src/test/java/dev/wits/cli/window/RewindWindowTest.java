package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.cli.BriefSandbox;
import dev.wits.cli.Wits;
import dev.wits.editor.EditorRobot;
import dev.wits.editor.debug.timeline.Lane;
import dev.wits.editor.debug.timeline.Mark;
import dev.wits.editor.debug.timeline.Series;
import dev.wits.editor.debug.timeline.Timeline;
import dev.wits.editor.debug.timeline.TimelineChart;
import dev.wits.editor.session.Layout;
import dev.wits.protocol.history.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rewinding a game, pinning a comment to one of its moments, and opening that again without the game. */
class RewindWindowTest {
    private static final String COUNTER = """
            <Wits Version="1">
              <Scenario Name="Yard">
                <Entity Name="ann" X="1" Y="1" Behavior="Counter"/>
                <Entity Name="bob" X="2" Y="2" Behavior="Counter" By="2"/>
              </Scenario>
              <Tree Name="Counter">
                <Parameter Name="By" Type="Int" Default="1"/>
                <Variable Name="count" Type="Int"/>
                <Parallel Id="both" Name="Both" Restart="true">
                  <Set Id="add" Name="Add" Variable="count" Value="count + By"/>
                  <Selector Id="choose" Name="Choose" Reactive="true">
                    <Wait Id="early" Name="Early" While="count &lt; 20" Duration="99s"/>
                    <Sequence Id="late" Name="Late">
                      <Log Id="say" Name="Say" Message="Twenty"/>
                      <AlwaysSucceed><Wait Id="until" While="count &lt; 40 * By" Duration="99s"/></AlwaysSucceed>
                      <Breakpoint Id="halt" Name="Halt"/>
                      <Wait Id="rest" Name="Rest" Duration="99s"/>
                    </Sequence>
                  </Selector>
                </Parallel>
              </Tree>
            </Wits>
            """;

    private final EditorRobot robot = new EditorRobot();

    @TempDir
    Path project;

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    @Test
    void anEarlierTickIsShownForAnyAgentAndAPinnedCommentOpensItAgain() throws Exception {
        Path file = Files.writeString(project.resolve("counter.wits.xml"), COUNTER);
        robot.open(project, new BriefSandbox());
        robot.clickOn("#play");
        robot.awaitText("Stopped before Halt  ·  ann  ·  tick 40");
        robot.clickOn("#dock-timeline");
        robot.await("the count is plotted", () -> !timeline().chart().series().isEmpty());
        TimelineChart chart = robot.read(() -> timeline().chart());
        assertThat(robot.read(() -> timeline().blocks(0)))
                .extracting(Lane.Block::name, Lane.Block::from, Lane.Block::to)
                .containsExactly(tuple("Early", 1L, 19L), tuple("Late", 20L, 40L));
        assertThat(robot.read(() -> timeline().blocks(1).get(0).to())).isEqualTo(9);
        assertThat(chart.marks()).containsExactly(new Mark(20, Mark.Kind.LOG, "Twenty", "ann", "Counter#say"));
        assertThat(plottedCount(12)).isEqualTo(12);

        robot.show("Log");
        robot.fill("#log-filter", "BOB twenty");
        robot.await(
                "only bob's line is left",
                () -> robot.lookup("#log").queryListView().getItems().size() == 1);
        robot.clickOn(robot.awaitText("bob: Twenty"));
        robot.awaitText("Rewound  ·  tick 10 of 40");
        assertThat(robot.read(
                        () -> robot.bench().session().selected().orElseThrow().value("Name")))
                .isEqualTo("Say");
        lookUpCount("20");

        robot.clickOn(place(12));
        robot.awaitText("Rewound  ·  tick 12 of 40");
        robot.push(KeyCode.RIGHT);
        lookUpCount("13");
        robot.clickOn("#following").write("bo").push(KeyCode.ENTER);
        lookUpCount("26");
        robot.await("the plot is bob's", () -> plottedCount(12) == 24);

        robot.clickOn(robot.card("Late")).clickOn("#pin-a-comment-to-this-moment");
        robot.fill("#pin-text", "Too soon");
        robot.push(KeyCode.ENTER);
        robot.awaitText("Saved ticks 0 to 40");
        assertThat(robot.saved(file))
                .containsPattern(
                        "<Comment [^>]*Recording=\"recordings/[^\"]+\\.witsrec\"[^>]* Tick=\"13\"[^>]* Agent=\"bob\"[^>]*>Too soon<");
        robot.await(
                "the comment is flagged",
                () -> timeline().chart().marks().stream()
                        .anyMatch(mark -> mark.kind() == Mark.Kind.COMMENT && mark.tick() == 13));
        robot.clickOn("#back-to-live");
        robot.awaitText("Stopped before Halt");

        robot.clickOn("#stop");
        robot.awaitText("History");
        robot.clickOn("#stop");
        robot.show("Timeline");
        robot.await("Design is back", () -> robot.bench().layouts().current() == Layout.DESIGN);
        robot.clickOn(robot.card("Late"));
        robot.awaitText("tick 13 ·");
        robot.clickOn("#open-moment-1");
        robot.awaitText("Recording of");
        robot.awaitText("Rewound  ·  tick 13 of 40");
        lookUpCount("26");
        assertThat(robot.listWindows()).hasSize(1);
    }

    @Test
    void aRecordingOfOtherFilesOpensOnACopyAndSaysWhereItIsCutShort() throws Exception {
        Path file = Files.writeString(project.resolve("counter.wits.xml"), COUNTER);
        Path recording = project.resolve("old.witsrec");

        Wits run = Wits.call("run", project, "--record", recording);
        assertThat(run.code()).as(run.out() + run.err()).isZero();
        byte[] whole = Files.readAllBytes(recording);
        Files.write(recording, Arrays.copyOf(whole, whole.length * 3 / 4));
        long last = Recording.read(recording).history().latest().tick();
        Files.writeString(project.resolve("bad.witsrec"), "No recording");
        Files.writeString(file, COUNTER.replace("count + By", "count - By").replace("<Log ", """
                <Comment Recording="old.witsrec" Tick="30" Agent="bob">Look</Comment>
                <Comment Recording="bad.witsrec" Tick="1">And here</Comment>
                <Log\s"""));
        robot.open(project);
        robot.clickOn(robot.card("Late"));
        robot.awaitText("tick 30 ·");

        robot.clickOn("#open-moment-2");
        robot.awaitText("is not a Wits recording");
        robot.clickOn("OK").clickOn("#open-moment-1");
        Node banner = robot.awaitText("This is a copy of the files that the game ran");
        robot.awaitText("It is cut short after tick " + last);
        robot.clickOn(robot.read(() -> banner.getScene().lookup("#dock-variables")));
        awaitCount("60");
        String where = robot.read(() -> ((Label) banner).getText());
        Path copy = Path.of(where.substring(where.indexOf("saved in ") + "saved in ".length(), where.length() - 1));
        assertThat(copy.resolve("counter.wits.xml")).hasContent(COUNTER);

        robot.interact(() -> banner.getScene().getWindow().hide());
        assertThat(copy).doesNotExist();
    }

    private Timeline timeline() {
        return robot.lookup("#timeline").queryAs(Timeline.class);
    }

    private Point2D place(long tick) {
        return robot.read(() -> timeline().locate(tick, 0));
    }

    private void lookUpCount(String value) {
        robot.show("Variables");
        awaitCount(value);
        robot.show("Timeline");
    }

    private void awaitCount(String value) {
        robot.await(
                "count is " + value,
                () -> robot.lookup("#value-count").queryAll().stream()
                        .anyMatch(node ->
                                node instanceof Labeled label && label.getText().equals(value)));
    }

    private double plottedCount(long tick) {
        Series count = timeline().chart().series().get(new TimelineChart.Quantity(false, "count"));
        return count == null ? Double.NaN : count.at(tick);
    }
}
