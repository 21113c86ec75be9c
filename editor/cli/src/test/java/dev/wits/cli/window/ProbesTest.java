package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.cli.BriefSandbox;
import dev.wits.editor.EditorRobot;
import dev.wits.editor.debug.game.WorldView;
import dev.wits.editor.debug.survey.TallyTable;
import dev.wits.editor.scoring.ScoringPage;
import dev.wits.editor.world.Pickers;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.ConsiderationReading;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looking into a real game, and changing it, from the window. */
class ProbesTest {
    private static final String ARENA = """
            <Wits Version="1">
              <Project Name="Arena" Scenario="Yard"/>
              <Scenario Name="Yard">
                <Entity Name="hero" Side="Blue" X="10" Y="10" Behavior="Hero"/>
                <Entity Name="friend" Side="Blue" X="6" Y="20" Behavior="Dozer"/>
                <Entity Name="near" Side="Red" X="15" Y="10"/>
                <Entity Name="far" Side="Red" X="10" Y="25"/>
              </Scenario>
              <EventType Name="gift">
                <Parameter Name="coins" Type="Int" Default="1"/>
              </EventType>
              <Blackboard Name="Needs">
                <Variable Name="hunger" Type="Float" Default="20"/>
                <Variable Name="purse" Type="Int"/>
                <Variable Name="beats" Type="Int"/>
                <Variable Name="foe" Type="Target"/>
              </Blackboard>
              <Tree Name="Hero" Blackboard="Needs">
                <Parallel Id="all">
                  <Repeat Id="heart"><Set Id="beat" Name="Beat" Variable="beats" Value="beats + 1"/></Repeat>
                  <Repeat Id="eyes">
                    <Pick Id="pick" Into="foe"><Target Type="Reference" TargetName="Foe"/></Pick>
                  </Repeat>
                  <Repeat Id="hands">
                    <Sequence Id="take">
                      <WaitFor Id="wait" Event="gift"/>
                      <Set Id="pocket" Name="Pocket it" Variable="purse" Value="purse + event.coins"/>
                    </Sequence>
                  </Repeat>
                  <Repeat Id="mind"><Run Id="live" Behavior="Mood"/></Repeat>
                </Parallel>
              </Tree>
              <Tree Name="Dozer">
                <Sequence Id="day">
                  <WaitFor Id="doze" Name="Doze" Event="alarm"/>
                  <Log Id="wake" Name="Wake" Message="Up"/>
                </Sequence>
              </Tree>
              <Utility Name="Mood" Blackboard="Needs" Momentum="1">
                <Option Id="rest" Name="Rest" Weight="0.5"><Do><Wait Duration="1s"/></Do></Option>
                <Option Id="eat" Name="Eat">
                  <Consideration Name="Hungry" Type="Value" Of="hunger" Max="100"/>
                  <Do><Wait Duration="1s"/></Do>
                </Option>
              </Utility>
              <Target Name="Foe" Type="EntityPicker">
                <Filters><Filter Type="Side" Relation="Enemy"/></Filters>
                <Picker Type="Best">
                  <Consideration Name="Close" Type="Reference" ConsiderationName="Nearby"/>
                </Picker>
              </Target>
              <Consideration Name="Nearby" Type="Distance" Max="20"><Curve Type="Linear" M="-1" B="1"/></Consideration>
            </Wits>
            """;

    private final EditorRobot robot = new EditorRobot();

    @BeforeEach
    void play(@TempDir Path project) throws Exception {
        Files.writeString(project.resolve("arena.wits.xml"), ARENA);
        robot.open(project, new BriefSandbox());
        robot.clickOn("#play");
        robot.show("Variables");
        awaitText("#value-hunger", "20");
    }

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    @Test
    void anEditedVariableChangesTheLiveScoresAndThePastShowsTheOldOnes() {
        robot.goTo("Mood");
        awaitWinner("Rest");
        awaitText("#live-badge", "Live");
        assertThat(robot.read(() -> reading("Hungry").share())).isCloseTo(0.2, within(1e-6));
        robot.clickOn("#live-or-preview");
        awaitText("#outcome", "is chosen");
        robot.clickOn("#live-or-preview");

        robot.clickOn("#value-hunger").write("'lots' ").push(KeyCode.ENTER);
        awaitText("#refusal-hunger", "Not changed");
        String beats = robot.read(() -> text("#value-beats"));
        robot.await("the game goes on", () -> !text("#value-beats").equals(beats));
        assertThat(robot.valueOf("#edit-hunger")).isEqualTo("'lots' ");
        robot.fill("#edit-hunger", "45 * 2");
        robot.push(KeyCode.ENTER);
        awaitText("#value-hunger", "90");
        awaitWinner("Eat");
        robot.await(
                "Why lists what the winner's consideration measured",
                () -> robot.lookup("#why-scores .label").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()
                        .equals(List.of("Hungry", "90.00", "0.90")));
        assertThat(robot.read(() -> reading("Hungry").input())).isEqualTo(90);
        awaitText("#written-hunger", "set by the debugger at tick");

        robot.clickOn("#variable-foe");
        awaitText("#written-foe", "set by Pick");
        robot.clickOn("#writer-foe");
        awaitText("#value-hunger", "20");
        assertThat(selected()).isEqualTo("Hero#pick");
        robot.clickOn("#value-hunger");
        assertThat(robot.lookup("#edit-hunger").tryQuery()).isEmpty();
        robot.goTo("Mood");
        awaitText("#live-badge", "Recorded");
        awaitWinner("Rest");

        robot.clickOn("#stop");
        awaitText("#summary", "History of");
        robot.clickOn("#stop");
        awaitText("#outcome", "is chosen");
        assertThat(robot.read(() -> page().isLive())).isFalse();
    }

    @Test
    void theConsoleAnswersAndAnEventStopsAtTheVariableThatItChanges() {
        robot.menu("Run", "Console");
        run("hunger + 1", "21");
        run("hungr + 1", "hunger");
        run("for (i in 1..3) { purse += i }; purse * 7", "42");
        awaitText("#value-purse", "6");
        robot.push(KeyCode.UP).push(KeyCode.UP).push(KeyCode.UP);
        assertThat(robot.valueOf("#console-input")).isEqualTo("hunger + 1");
        robot.fill("#console-input", "pur");
        robot.await(
                "it suggests",
                () -> robot.lookup("#suggestions")
                        .tryQuery()
                        .filter(Node::isVisible)
                        .isPresent());
        robot.push(KeyCode.DOWN).push(KeyCode.ENTER);
        assertThat(robot.valueOf("#console-input")).isEqualTo("purse");

        // The tests' screen makes no request for a menu of a right click.
        Node purse = robot.lookup("#variable-purse").query();
        Point2D at = robot.point(purse).query();
        robot.interact(() -> purse.fireEvent(new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null)));
        robot.choose("Break when it changes");
        robot.clickOn("#event-name .arrow-button");
        assertThat(robot.read(() -> List.copyOf(
                        robot.lookup("#event-name").<String>queryComboBox().getItems())))
                .contains("gift", "alarm");
        robot.push(KeyCode.ESCAPE);
        robot.fill("#event-name", "gift");
        robot.fill("#event-coins-value", "'some' ");
        robot.clickOn("#send-event");
        robot.await(
                "it is refused",
                () -> lastLine().getPseudoClassStates().toString().contains("fault"));
        robot.fill("#event-coins-value", "2 + 3");
        robot.clickOn("#send-event");
        awaitText("#value-purse", "11");
        awaitText("#status", "Stopped");
        awaitText("#written-purse", "set by Pocket it");
    }

    @Test
    void aPickersCandidatesShowInTheWorldAndOnItsPage() {
        WorldView world = robot.lookup("#world").queryAs(WorldView.class);
        robot.await("the world has candidates", () -> !world.candidates().isEmpty());
        List<Choice> candidates = robot.read(world::candidates);
        assertThat(candidates)
                .filteredOn(Choice::chosen)
                .extracting(Pickers::nameOf)
                .containsExactly("near");
        assertThat(candidates)
                .filteredOn(choice -> choice.filter() != null)
                .extracting(Pickers::nameOf)
                .contains("friend");

        robot.goTo("Foe");
        awaitText("#live-verdict", "Picked near, which scored 0.75.");
        assertThat(robot.read(() -> reading("Close").input())).isEqualTo(5);
        assertThat(robot.read(
                        () -> reading("Close").curve().apply(reading("Close").share())))
                .as("its point is on the named curve")
                .isEqualTo(0.75);
        robot.clickOn(
                robot.read(() -> robot.from(robot.lookup("#live-candidates").<Node>query())
                        .lookup("far")
                        .<Node>query()));
        robot.await("the curve shows the other one", () -> reading("Close").input() == 15);

        robot.await("the world is painted", world::isSettled);
        assertThat(robot.read(() -> {
                    robot.bench().overlay().toggleVariableBreakpoint("purse");
                    return world.isSettled();
                }))
                .as("news that changes no picture paints none")
                .isTrue();

        long agent = robot.read(() -> LongStream.range(0, 9)
                .filter(id -> world.locate(id).isPresent())
                .max()
                .orElseThrow());
        Callable<Point2D> place = () -> world.locate(agent).orElseThrow();
        Point2D whole = robot.read(place);
        robot.clickOn("#world-in");
        Point2D zoomed = robot.read(place);
        assertThat(zoomed.distance(whole)).isGreaterThan(10);
        Point2D middle = robot.point(world).query();
        robot.carry(middle, middle.add(30, -60));
        assertThat(robot.read(place).distance(zoomed.add(30, -60))).isLessThan(2);
        robot.clickOn("#world-fit");
        assertThat(robot.read(place)).isEqualTo(whole);
    }

    @Test
    void aSurveyFindsWhatNeverRanAndWhoIsStuckAndOutlastsTheGame() {
        robot.menu("Run", "Start survey");
        TallyTable tallies = robot.lookup("#survey-nodes").queryAs(TallyTable.class);
        awaitText("#survey-odd", "(1)");
        robot.clickOn("#survey-odd").clickOn(cell("#survey-suspects", "friend"));
        robot.await(
                "the suspect is followed",
                () -> robot.lookup("#value-hunger").tryQuery().isEmpty());
        assertThat(selected()).isEqualTo("Dozer#doze");

        robot.clickOn("#toggle-survey").clickOn("#stop").clickOn("#survey-all");
        awaitText("#survey-summary", "Ended");
        robot.clickOn(cell("#survey-nodes", "Ran")).clickOn(cell("#survey-nodes", "Name"));
        List<TallyTable.Row> rows = robot.read(() -> List.copyOf(tallies.getItems()));
        assertThat(rows).extracting(TallyTable.Row::name).isSortedAccordingTo(String.CASE_INSENSITIVE_ORDER);
        assertThat(rows.get(0).name()).isEqualTo("Beat");
        assertThat(rows.get(0).tally().successes())
                .isPositive()
                .isEqualTo(rows.get(0).tally().starts());

        robot.clickOn("#survey-never");
        assertThat(robot.read(() -> List.copyOf(tallies.getItems())))
                .extracting(TallyTable.Row::name)
                .containsExactly("Eat", "Pocket it", "Wait", "Wake");
        robot.clickOn(cell("#survey-nodes", "Eat"));
        assertThat(selected()).isEqualTo("Mood#eat");
    }

    private Node cell(String table, String text) {
        Callable<Optional<Node>> found =
                () -> robot.from(robot.lookup(table).<Node>query()).lookup(text).tryQuery();
        robot.await(table + " shows " + text, () -> found.call().isPresent());
        return robot.read(found).orElseThrow();
    }

    private String selected() {
        return robot.read(
                () -> new NodeIds().keyOf(robot.bench().session().selected().orElseThrow()));
    }

    private void run(String code, String answer) {
        robot.fill("#console-input", code);
        robot.push(KeyCode.ENTER);
        robot.await(code + " gives " + answer, () -> lastLine().getText().contains(answer));
    }

    private Label lastLine() {
        List<Node> lines = robot.lookup("#console-lines").queryAs(Pane.class).getChildren();
        return (Label) lines.get(lines.size() - 1);
    }

    private ScoringPage<?> page() {
        return (ScoringPage<?>) robot.bench().navigator().current().orElseThrow();
    }

    private ConsiderationReading reading(String consideration) {
        return page().scores().readings().entrySet().stream()
                .filter(entry -> entry.getKey().value("Name").equals(consideration))
                .findFirst()
                .orElseThrow()
                .getValue();
    }

    private void awaitWinner(String option) {
        robot.await(
                option + " wins in the game",
                () -> page().isLive()
                        && page().scores().standings().entrySet().stream()
                                .anyMatch(entry -> entry.getValue().wins()
                                        && entry.getKey().value("Name").equals(option)));
    }

    private String text(String label) {
        return robot.lookup(label)
                .tryQueryAs(Labeled.class)
                .map(Labeled::getText)
                .orElse("");
    }

    private void awaitText(String label, String part) {
        robot.await(label + " says " + part, () -> text(label).contains(part));
    }
}
