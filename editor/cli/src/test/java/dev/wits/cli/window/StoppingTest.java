package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.BriefSandbox;
import dev.wits.diagram.paint.BreakpointStyle;
import dev.wits.diagram.paint.DebugStatus;
import dev.wits.diagram.paint.RunStatus;
import dev.wits.editor.debug.game.LogLine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Breakpoints, forced results and "why", with the real sandbox in a second process. */
class StoppingTest extends OutpostWindow {
    private static final String DRILL = """
            <Wits Version="1">
              <Scenario Name="Yard">
                <Entity Name="recruit" Side="Blue" X="2" Y="2" Behavior="Drill"/>
                <Entity Name="dummy" Side="Red" X="5" Y="2"/>
              </Scenario>
              <Machine Name="Drill">
                <Variable Name="armed" Type="Bool"/>
                <State Name="Ready">
                  <Do><Sequence><Wait Duration="0.1s"/><Set Name="Arm" Variable="armed" Value="true"/></Sequence></Do>
                  <Transition When="armed" To="Act"/>
                </State>
                <State Name="Act">
                  <Do><Run Behavior="Moves"/></Do>
                  <Transition When="!armed" To="Ready"/>
                </State>
              </Machine>
              <Utility Name="Moves">
                <Variable Name="ammo" Type="Int"/>
                <Variable Name="mark" Type="Target"/>
                <Option Name="Aim">
                  <Comment Resolved="true">Too slow.</Comment>
                  <Comment>Too eager?</Comment>
                  <Do>
                    <Sequence>
                      <Pick Into="mark"><Target Type="Reference" TargetName="Mark"/></Pick>
                      <AlwaysSucceed><Trap That="ammo > 0"/></AlwaysSucceed>
                      <Wait Duration="1000s"/>
                    </Sequence>
                  </Do>
                </Option>
              </Utility>
              <Target Name="Mark" Type="EntityPicker"/>
            </Wits>
            """;

    @Test
    void aConditionalBreakpointStopsOneAgentAndWhyNamesTheFalseGuard() {
        robot.clickOn(robot.card("Patrol"));
        robot.fill("#break-if", "helth > 5");
        robot.awaitText("did you mean 'health'?");
        assertThat(live("Patrol").breakpoint()).isEqualTo(BreakpointStyle.BROKEN);
        robot.fill("#break-if", "health > 5");
        robot.fill("#break-agent", "*-2");
        assertThat(live("Patrol").breakpoint()).isEqualTo(BreakpointStyle.CONDITIONAL);

        robot.clickOn(robot.card("Priorities")).push(KeyCode.F9);
        robot.fill("#break-log", "choosing with {health}");
        assertThat(live("Priorities").breakpoint()).isEqualTo(BreakpointStyle.LOGGING);

        robot.clickOn(robot.card("Retreat")).clickOn("#play");
        awaitStop("Stopped before Patrol", "guard-2");
        robot.show("Log");
        assertThat(robot.read(this::log)).contains("guard-1: choosing with 100");
        assertThat(live("Retreat").heldBy()).containsExactly("when");
        assertThat(live("Engage").heldBy()).containsExactly("while");

        robot.clickOn(robot.card("Retreat"));
        robot.awaitText("Why not Retreat?");
        robot.awaitText("health < 45 was false: health was 100");
        assertThat(robot.read(
                        () -> robot.lookup("#why .quoted").queryAs(Text.class).getText()))
                .isEqualTo("health < 45");
        robot.clickOn("#why-dismiss").clickOn(robot.card("Challenge"));
        assertThat(robot.read(() -> robot.lookup("#why").tryQuery())).isEmpty();
        robot.push(KeyCode.SHIFT, KeyCode.F1);
        robot.awaitText("Challenge was not reached");
        robot.clickOn("#why-go");
        robot.awaitText("Why not Engage?");
    }

    @Test
    void everyKindOfGraphStopsOnItsOwnPageAndATrapExplainsItself(@TempDir Path folder) throws Throwable {
        robot.close();
        robot.open(Files.writeString(folder.resolve("drill.wits.xml"), DRILL), new BriefSandbox());
        robot.goTo("Drill");
        robot.openMenuAt(robot.card("Ready"));
        robot.choose("Toggle breakpoint");
        robot.clickOn("#break-on-end").clickOn("#break-on-start");
        robot.clickOn(robot.card("when armed")).push(KeyCode.F9);
        robot.goTo("Moves");
        robot.clickOn(robot.card("Aim")).push(KeyCode.F9);
        robot.goTo("Mark");
        robot.interact(() -> robot.graph().focus()).push(KeyCode.F9);

        robot.clickOn("#play");
        awaitStopOn("Drill", "The transition to Act is about to be taken.");
        assertThat(live("when armed").mark()).isEqualTo(RunStatus.STOPPED);
        assertThat(live("when !armed").mark()).isEqualTo(RunStatus.NONE);
        robot.clickOn("#continue");
        awaitStopOn("Drill", "Ready has ended.");
        robot.clickOn("#continue");
        awaitStopOn("Moves", "Aim is about to be taken.");
        assertThat(robot.read(() -> textIn("#stop-comments .said"))).isEqualTo("Too eager?");
        robot.clickOn("#continue");
        awaitStopOn("Mark", "Mark is about to weigh its candidates.");
        robot.clickOn("#continue");
        robot.awaitText("ammo > 0 was false: ammo was 0");
        robot.awaitText("You can mend the values");

        robot.goTo("Moves");
        assertThat(live("Aim").mark()).isEqualTo(RunStatus.RUNNING);
        robot.goTo("Drill");
        assertThat(live("Act").mark()).isEqualTo(RunStatus.RUNNING);
        assertThat(live("Ready").mark()).isEqualTo(RunStatus.ENDED);
        assertThat(live("when armed").mark()).isEqualTo(RunStatus.SUCCEEDED);

        robot.clickOn(robot.card("when !armed"));
        robot.awaitText("Why not the transition to Ready?");
        robot.clickOn("#continue");
        robot.awaitText("armed was true, set by Arm");
        assertThat(live("when !armed").heldBy()).containsExactly("when");
        // The link moves up as the stop's card goes.
        robot.awaitText("Playing");
        robot.settle();
        robot.clickOn("#why-go");
        robot.awaitText("Why Arm?");
        robot.awaitText("Arm succeeded at tick");
    }

    @Test
    void aForcedNodeGivesItsResultUntilReleasedAndAVariablesChangeStops() {
        robot.openMenuAt(robot.card("Patrol"));
        robot.choose("Force result", "Force failure for all agents");
        assertThat(live("Patrol").forced()).isEqualTo("forced to fail");
        robot.clickOn("#play");
        robot.awaitText("The debugger forced this result");
        assertThat(live("Patrol").mark()).isEqualTo(RunStatus.FAILED);

        robot.menu("Run", "Force result", "Release forced result");
        robot.awaitText("Patrol has been running since");

        robot.menu("Run", "Break on a variable…");
        robot.fill("#break-variable", "Patrol.post");
        robot.push(KeyCode.ENTER);
        robot.awaitText("Next post has changed post to");
        assertThat(robot.read(() -> robot.graph().title())).isEqualTo("Patrol");
    }

    private void awaitStopOn(String page, String detail) {
        robot.awaitText(detail);
        assertThat(robot.read(() -> robot.graph().title())).isEqualTo(page);
    }

    private void awaitStop(String detail, String agent) {
        robot.awaitText(detail);
        assertThat(robot.read(() -> textIn("#status"))).contains(agent);
    }

    private String textIn(String label) {
        return robot.lookup(label).queryAs(Label.class).getText();
    }

    private DebugStatus live(String title) {
        robot.settle();
        return robot.read(() -> robot.graph().diagram().pieces().stream()
                .filter(piece -> piece.title().equals(title))
                .map(piece -> robot.graph().lookOf(piece.element()).live())
                .findFirst()
                .orElseThrow());
    }

    private String log() {
        return robot.lookup("#log").<LogLine>queryListView().getItems().stream()
                .map(LogLine::text)
                .collect(Collectors.joining("\n"));
    }
}
