package dev.wits.runtime.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Rig;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownEventTest {
    private final Rig rig = new Rig("<WaitFor Event='alarm'/>", """
            <EventType Name="declared"/>
            <Tree Name="Other"><Send Event="sent"/></Tree>
            <Machine Name="Some"><State Name="S"><Transition Event="one, two.*" To="S"/></State></Machine>
            <Machine Name="Any"><State Name="S"><Transition Event="*" To="S"/></State></Machine>""", builder -> builder.event("coded", event -> {}));

    @Test
    void aMisspeltNameIsReportedOnceWithASuggestion() {
        Agent bob = rig.spawn("bob", "Red");
        for (int tick = 0; tick < 3; tick++) {
            rig.agent.send("alram");
            bob.send("alram");
            rig.tick();
        }

        assertThat(rig.faults).singleElement().asString().contains("the event 'alram'; did you mean 'alarm'?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"alarm", "alarm.fire", "declared", "coded", "sent", "one", "two.b"})
    void aNameThatAnyFileOrTheCodeKnowsIsNot(String name) {
        rig.agent.send(name);
        rig.tick();

        assertThat(rig.faults).isEmpty();
    }

    @Test
    void anAgentThatTakesAnyEventKnowsThemAll() {
        rig.simulation.spawn("Any").send("whatever");
        rig.tick();

        assertThat(rig.faults).isEmpty();
    }

    @Test
    void reportsOfMadeUpNamesComeToAnEndAndSaySo() {
        IntStream.range(0, 1000).forEach(i -> rig.agent.send("made up " + i));
        rig.tick();

        assertThat(rig.faults).hasSize(256).last().asString().contains("further unknown events are not reported");
    }
}
