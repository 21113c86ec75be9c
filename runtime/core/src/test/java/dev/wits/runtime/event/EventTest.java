package dev.wits.runtime.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Rig;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventTest {
    private static final String HIT = """
            <EventType Name="hit">
              <Parameter Name="damage" Type="Float" Default="1"/>
              <Parameter Name="from" Type="Vector"/>
            </EventType>""";

    @Test
    void anEventBringsItsDataAndItsSender() {
        Rig rig = Rig.of(
                "<Sequence><WaitFor Event='hit'/><Log Message='{event.damage} {event.from} {event.sender}'/></Sequence>",
                HIT);
        Entity sniper = rig.simulation.add(new Rig.Person("sniper", "Blue", 0, 0));

        rig.agent.send("hit").with("damage", 5).with("from", 1, 2, 0).from(sniper);
        assertThat(rig.tick()).isEqualTo("5.0 (1, 2) sniper");
        rig.agent.send("hit");
        assertThat(rig.tick()).isEqualTo("1.0 (0, 0) null");
    }

    @Test
    void dataThatTheEventDoesNotDeclareIsRefused() {
        Rig rig = Rig.of("<WaitFor Event='hit'/>", HIT);

        assertThatThrownBy(() -> rig.agent.send("hit").with("damag", 5)).hasMessageContaining("no parameter 'damag'");
        assertThatThrownBy(() -> rig.agent.send("hit").with("damage", "much")).hasMessageContaining("is a Float");
    }

    @Test
    void anEventThatNobodyWaitsForIsGoneAfterATick() {
        Rig rig = Rig.of("<WaitFor Event='go' When='flag'/>");
        rig.agent.send("go");
        rig.tick();

        assertThat(rig.flag(true).results(1)).isEqualTo("R");
    }

    @Test
    void anEventSentToSelfWaitsForTheNextTick() {
        assertThat(Rig.of("<Sequence><Send Event='go'/><WaitFor Event='go'/></Sequence>")
                        .results(4))
                .isEqualTo("RSRS");
    }

    @Test
    void everyParallelWaitIsOfferedTheEventButWaitsInARowNeedOneEach() {
        String waits = "<WaitFor Event='knock'/><WaitFor Event='knock'/>";
        Rig together = Rig.of("<Parallel>" + waits + "</Parallel>");
        Rig inARow = Rig.of("<Sequence>" + waits + "</Sequence>");

        together.agent.send("knock");
        inARow.agent.send("knock");
        assertThat(together.results(1) + inARow.results(1)).isEqualTo("SR");
        inARow.agent.send("knock");
        assertThat(inARow.results(1)).isEqualTo("S");
    }

    @ParameterizedTest
    @CsvSource({"noise,S", "noise.shot,S", "noisy,R", "noises,R", "Noise,R"})
    void namesMatchByDottedPrefix(String sent, String result) {
        Rig rig = Rig.of("<WaitFor Event='noise'/>");
        rig.agent.send(sent);

        assertThat(rig.results(1)).isEqualTo(result);
    }

    @Test
    void aTeamEventReachesAllOfTheTeamButTheSender() {
        Rig rig = Rig.of("""
                <Sequence>
                  <AlwaysSucceed><Send Event="hit" To="Team" Damage="{2 + 1}" When="flag"/></AlwaysSucceed>
                  <WaitFor Event="hit"/>
                  <Log Message="{self.name}:{event.damage}:{event.sender.name}"/>
                </Sequence>""", HIT);
        rig.spawn("bob", "Red");
        rig.spawn("cat", "Blue");

        assertThat(rig.flag(true).ticks(2)).containsExactly("bob:3.0:ann", "");
    }

    @Test
    void anEventCanBeSentToATargetButNotToNull() {
        Rig rig = Rig.of(
                "<Send Event='go' To='{entity(\"bob\")}'/>",
                Rig.tree("Listen", "<Sequence><WaitFor Event='go'/><Log Message='heard'/></Sequence>"));

        assertThat(rig.results(1)).isEqualTo("F");
        rig.simulation.spawn("Listen", new Rig.Person("bob", "Blue", 0, 0));
        assertThat(rig.tick()).isEqualTo("heard");
    }

    @Test
    void anInboxThatOverflowsDropsTheRestAndReportsOnce() {
        Rig rig = Rig.of("<WaitFor Event='last'/>", "<EventType Name='spam'/>");
        IntStream.range(0, 1023).forEach(i -> rig.agent.send("spam"));
        rig.agent.send("last");
        assertThat(rig.results(1)).isEqualTo("S");
        assertThat(rig.faults).isEmpty();

        IntStream.range(0, 1030).forEach(i -> rig.agent.send("spam"));
        rig.agent.send("last");
        assertThat(rig.results(1)).isEqualTo("R");
        assertThat(rig.faults).singleElement().asString().contains("1024 events");
    }
}
