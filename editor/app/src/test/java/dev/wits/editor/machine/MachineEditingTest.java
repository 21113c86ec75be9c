package dev.wits.editor.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.WindowTest;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import dev.wits.workspace.edit.Address;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** Editing a state machine, with mouse and keyboard. */
class MachineEditingTest extends WindowTest {
    private static final String SENTRY = """
            <Wits Version="1">
              <Machine Name="Sentry">
                <State Name="Calm">
                  <State Name="Walk">
                    <Do><Run Behavior="Patrol"/></Do>
                    <Transition On="Success" To="Rest"/>
                  </State>
                  <State Name="Rest"/>
                  <Transition Event="noise" To="Search"/>
                </State>
                <State Name="Search"/>
              </Machine>
              <Tree Name="Patrol"><Wait Name="Stroll" Duration="2s"/></Tree>
            </Wits>
            """;

    private Path openSentry() throws Exception {
        Path file = Files.writeString(folder.resolve("sentry.wits.xml"), SENTRY);
        robot.open(folder);
        robot.interact(() -> robot.bench()
                .navigator()
                .reveal(Address.of(robot.bench()
                        .session()
                        .outline()
                        .named("Sentry")
                        .findFirst()
                        .orElseThrow())));
        robot.settle();
        return file;
    }

    private Point2D port(String state) {
        return robot.card(state, 1, 0.5);
    }

    private Point2D heading(String state) {
        return robot.card(state, 0.2, 0).add(0, 12);
    }

    private void name(String name) {
        robot.fill("#field-Name", name);
        robot.push(KeyCode.ENTER);
    }

    @Test
    void aNestedMachineIsBuiltInAnEmptyProjectAndRuns() throws Exception {
        robot.open(folder);
        robot.create("state machine", "Sentry");
        robot.search("state");
        name("Calm");
        robot.show("Add");
        robot.carry(
                robot.point(robot.from(robot.lookup("#palette").<Node>query())
                                .lookup("State")
                                .<Node>query())
                        .query(),
                robot.card("Calm"));
        name("Walk");
        robot.doubleClick(robot.card("Walk"));
        robot.search("wait");
        robot.fill("#field-Duration", "1s");
        robot.doubleClick(heading("Walk"));

        robot.clickOn(port("Walk"));
        robot.pick("state");
        robot.fill("#field-On", "Success");
        robot.clickOn(robot.card("State"));
        name("Rest");
        robot.carry(port("Rest"), robot.card("Walk"));
        robot.fill("#field-After", "2s");

        robot.clickOn(heading("Calm"));
        robot.shortcut(KeyCode.DIGIT0);
        robot.carry(
                robot.card("Calm", 1, 0).add(0, 16), robot.card("Calm", 0.5, 1).add(0, 120));
        robot.pick("final");
        robot.fill("#field-Event", "shot");

        assertThat(robot.titles()).containsExactly("Calm", "Walk", "Rest", "Done", "on success", "after 2 s", "shot");
        robot.saved(folder.resolve("sentry.wits.xml"));
        Files.writeString(folder.resolve("check.wits.xml"), """
                <Wits>
                  <Test Name="walks, rests and falls" Behavior="Sentry" TickTime="0.1s">
                    <Tick/><Expect States="Walk"/>
                    <Advance Duration="1.5s"/><Expect States="Rest"/>
                    <Advance Duration="2s"/><Expect States="Walk"/>
                    <Send Event="shot"/><Tick/><Expect States="Done" Status="Success"/>
                  </Test>
                </Wits>""");
        Project saved = Project.check(ProjectFiles.read(folder), Document.of("sandbox", Sandbox.palette()));
        assertThat(TestRunner.run(saved, name -> true).map(TestResult::toString))
                .containsExactly("PASS walks, rests and falls");
    }

    @Test
    void statesAreMovedNestedAndArrangedWithoutOthersJumping() throws Exception {
        Path file = openSentry();
        Point2D walk = robot.card("Walk");
        Point2D search = robot.card("Search");

        robot.carry(search, search.add(0, 192));
        assertThat(robot.card("Search").distance(search.add(0, 192))).isLessThan(12);
        assertThat(robot.card("Walk")).isEqualTo(walk);
        assertThat(robot.saved(file))
                .startsWith(SENTRY.replace("</Wits>\n", ""))
                .contains("<Box For=\"Search\"");

        robot.clickOn(robot.card("Walk"))
                .press(KeyCode.SHIFT)
                .clickOn(robot.card("Rest"))
                .release(KeyCode.SHIFT);
        robot.carry(robot.card("Walk"), robot.card("Search"));
        assertThat(robot.saved(file))
                .containsPattern("(?s)\"Search\">\\s+<State Name=\"Walk\">.*<State Name=\"Rest\"/>\\s+</State>");

        robot.shortcut(KeyCode.Z);
        robot.menu("Graph");
        robot.clickOn(robot.awaitText("Arrange automatically"), Motion.VERTICAL_FIRST);
        assertThat(robot.saved(file)).isEqualTo(SENTRY);
    }

    @Test
    void transitionsAreRedirectedAndGoWithTheirTarget() throws Exception {
        Path file = openSentry();

        robot.carry(robot.card("on success"), robot.card("Search"));
        robot.carry(port("Search"), heading("Calm"));
        robot.carry(port("Search"), robot.card("Rest"));
        robot.clickOn(robot.card("Rest"));
        robot.menu("Graph", "Set as initial");
        assertThat(robot.saved(file))
                .contains("On=\"Success\" To=\"Search\"", "\"Calm\" Initial=\"Rest\"")
                .containsPattern("To=\"Calm\"/>\\s+<Transition Id=\"\\w+\" To=\"Rest\"/>");

        Point2D over = robot.card("noise").add(0, 132);
        robot.carry(robot.card("noise"), over);
        assertThat(robot.card("noise").distance(over)).isLessThan(24);
        assertThat(robot.saved(file)).contains("<Arrow For=\"Calm\" To=\"Search\"");
        robot.menu("Graph", "Straighten the arrow");
        robot.clickOn(robot.card("Search"));
        robot.shortcut(KeyCode.J);
        robot.pick("Lie low");
        assertThat(robot.saved(file))
                .contains("Name=\"Lie low\"", "To=\"Lie low\"")
                .doesNotContain("<Arrow");
        assertThat(robot.read(() -> robot.graph().diagram().pieces().stream()
                        .filter(piece -> piece.element().value("Name").equals("Lie low"))
                        .map(piece -> robot.graph().view().holds(piece.box()))
                        .toList()))
                .containsExactly(true);
        robot.shortcut(KeyCode.Z);

        robot.clickOn(robot.card("Search")).push(KeyCode.DELETE);
        robot.awaitText("2 transitions that led there went too.");
        assertThat(robot.titles()).containsExactly("Calm", "Walk", "Rest");

        robot.doubleClick(robot.card("Walk"));
        assertThat(robot.titles()).containsExactly("Calm", "Walk", "Rest", "Stroll");
        robot.push(KeyCode.ALT, KeyCode.DOWN);
        assertThat(robot.titles()).containsExactly("Stroll");

        robot.search("sensors");
        robot.search("chance");
        assertThat(robot.titles()).containsExactly("Sensors", "Stroll", "Chance");
        robot.push(KeyCode.ALT, KeyCode.UP).push(KeyCode.ALT, KeyCode.UP);
        robot.clickOn(heading("Walk")).clickOn("#repeat-work").clickOn("#edit-Sensors");
        robot.search("log");
        assertThat(robot.saved(file)).containsPattern("(?s)\"Walk\">\\s+<Sensors>\\s+<Log .*<Do Repeat=\"true\">");
    }
}
