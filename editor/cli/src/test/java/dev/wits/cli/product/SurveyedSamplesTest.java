package dev.wits.cli.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import dev.wits.debug.survey.Survey;
import dev.wits.debug.watch.Reporter;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Suspect;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyedSamplesTest {
    /** Returns all that is listed as stuck at any time in half a minute. */
    private static Set<String> stuckIn(Path project) {
        Sandbox sandbox = Sandbox.openScenario(project, OptionalLong.empty());
        LiveSimulation simulation = (LiveSimulation) sandbox.simulation();
        simulation.onLog((agent, line) -> {});
        Reporter reporter = Reporter.toRecording(simulation, report -> {});
        reporter.stop();
        Set<String> stuck = new TreeSet<>();
        Survey survey = new Survey(
                simulation,
                reporter::sourceMap,
                report -> ((Report.Survey) report)
                        .suspects().stream()
                                .filter(suspect -> suspect.kind() == Suspect.Kind.STUCK)
                                .forEach(suspect -> stuck.add(suspect.name() + " in " + suspect.node())));
        simulation.observers().add(survey);
        while (simulation.time() < 30) {
            sandbox.tick();
            if (simulation.ticks() % 20 == 0) {
                survey.report();
            }
        }
        return stuck;
    }

    @ParameterizedTest
    @ValueSource(strings = {"outpost", "horde", "household", "skirmish"})
    void nobodyIsStuckInASample(String sample) {
        assertThat(stuckIn(Wits.OUTPOST.resolveSibling(sample))).isEmpty();
    }

    @Test
    void onlyWhoeverGetsNowhereIsStuck(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits>
                  <Scenario Name="Yard">
                    <Entity Name="walker" X="0" Y="0" Behavior="Walk" Pace="1"/>
                    <Entity Name="crawler" X="0" Y="9" Behavior="Walk" Pace="0.01"/>
                    <Entity Name="patient" X="0" Y="19" Behavior="Mend"/>
                    <Entity Name="medic" X="3" Y="19" Behavior="Harm"/>
                    <Entity Name="listener" X="0" Y="29" Behavior="Listen"/>
                    <Entity Name="caller" X="0" Y="39" Behavior="Call"/>
                  </Scenario>
                  <Tree Name="Walk">
                    <Parameter Name="Pace" Type="Float"/>
                    <Action Id="go" Type="MoveTo" To="99, 5" Speed="{Pace}"/>
                  </Tree>
                  <Tree Name="Mend"><Action Id="heal" Type="Heal" Rate="0.1"/></Tree>
                  <Tree Name="Harm">
                    <Action Type="Shoot" When="time &lt; 2" At="{entity('patient')}" Damage="20" Accuracy="1"/>
                  </Tree>
                  <Tree Name="Listen"><Repeat><Sequence><WaitFor Event="ring"/><Log Message="Yes?"/></Sequence></Repeat></Tree>
                  <Tree Name="Call"><Repeat><Sequence><Log Message="Hello?"/><WaitFor Id="answer" Event="ring"/></Sequence></Repeat></Tree>
                </Wits>""");

        assertThat(stuckIn(folder)).containsExactly("caller in Call#answer", "crawler in Walk#go");
    }
}
