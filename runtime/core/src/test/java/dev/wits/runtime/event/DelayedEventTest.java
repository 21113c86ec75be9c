package dev.wits.runtime.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DelayedEventTest {
    private static final String HEAR =
            "<Repeat><Sequence><WaitFor Event='ping'/><Log Message='{self.name}:{event.n}'/></Sequence></Repeat>";
    private static final String OTHERS =
            "<EventType Name='ping'><Parameter Name='n' Type='Int'/></EventType>" + Rig.tree("Listener", HEAR);

    /** Makes a tree that runs some nodes once, and logs each ping. */
    private static String once(String nodes) {
        return "<Parallel><Sequence>" + nodes + "</Sequence>" + HEAR + "</Parallel>";
    }

    private static Rig sending(String nodes) {
        return Rig.of(once(nodes), OTHERS);
    }

    private static Agent listener(Rig rig, String name, String side) {
        return rig.simulation.spawn("Listener", new Rig.Person(name, side, 0, 0));
    }

    @Test
    void itArrivesAtItsTimeWithTheDataThatItHadWhenSent() {
        Rig rig = sending("<Send Event='ping' n='{n}' After='{n}'/><Set Variable='n' Value='9'/><Log Message='on'/>");

        assertThat(rig.n(2).ticks(4)).containsExactly("on", "", "ann:2", "");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1 / 60.0, 1 / 30.0, 0.1, 0.07, 1 / 144.0, 1f / 60})
    void itArrivesInTheTickInWhichAnEqualWaitEnds(double step) {
        Rig rig = sending("<Send Event='ping' After='1s'/><Wait Duration='1s'/><Log Message='waited'/>");
        String first = "";
        for (int i = 0; i < 200 && first.isEmpty(); i++) {
            rig.simulation.tick(step);
            first = rig.events();
        }

        assertThat(first).isEqualTo("waited ann:0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0s", "{-3}"})
    void withNoDelayItArrivesInTheNextTickAndCanBeCancelledUntilThen(String after) {
        String send = "<Send Event='ping' Key='k' After='" + after + "'/>";

        assertThat(sending(send).ticks(2)).containsExactly("", "ann:0");
        assertThat(sending(send + "<Cancel Key='k'/>").ticks(2)).containsExactly("", "");
    }

    @Test
    void eventsArriveInOrderOfTimeAndThenOfSendingWhicheverAreCancelled() {
        record Sent(int n, int tenths, int key) {}
        Random random = new Random(1);
        List<Sent> left = new ArrayList<>();
        StringBuilder nodes = new StringBuilder();
        for (int n = 0; n < 400; n++) {
            Sent sent = new Sent(n, random.nextInt(10), random.nextInt(40));
            if (random.nextInt(8) == 0) {
                nodes.append("<Cancel Key='k" + sent.key() + "'/>");
                left.removeIf(other -> other.key() == sent.key());
            } else {
                nodes.append("<Send Event='ping' n='" + n + "' After='0." + sent.tenths() + "s' Key='k" + sent.key()
                        + "'/>");
                left.add(sent);
            }
        }
        left.sort(Comparator.comparingInt(Sent::tenths));

        assertThat(sending(nodes.toString()).ticks(2).get(1).split(" "))
                .containsExactlyElementsOf(
                        left.stream().map(sent -> "ann:" + sent.n()).toList());
    }

    @Test
    void cancelLeavesOtherAgentsEventsAndThoseWithoutAKey() {
        Rig rig = sending("""
                <Send Event='ping' n='1' After='1s' Key='{self.side}'/><Send Event='ping' n='2' After='1s'/>
                <Cancel Key='{word}'/><Cancel Key="{flag ? 'Red' : 'none'}"/>""");
        rig.spawn("bob", "Red");

        assertThat(rig.flag(true).ticks(2)).containsExactly("", "ann:2 bob:1 bob:2");
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void itGoesToTheTargetThatWasNamedOrToThoseWhoAreInTheTeamByThen() {
        Rig rig = sending("""
                <Set Variable='enemy' Value="entity('eve')"/>
                <Send Event='ping' n='1' To='{enemy}' After='1s'/><Send Event='ping' n='2' To='Team' After='1s'/>
                <Set Variable='enemy' Value='null'/>""");
        listener(rig, "eve", "Blue");
        rig.tick();
        listener(rig, "bob", "Red");

        assertThat(rig.tick()).isEqualTo("eve:1 bob:2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ann", "eve"})
    void itIsDroppedWhenItsSenderOrItsRecipientIsRemoved(String removed) {
        Rig rig = sending("<Send Event='ping' To=\"{entity('eve')}\" After='1s'/>");
        Agent eve = listener(rig, "eve", "Blue");
        rig.tick();
        rig.simulation.remove((removed.equals("ann") ? rig.agent : eve).entity());

        assertThat(rig.tick()).isEmpty();
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void itOutlastsTheBehaviourAndIsOnTimeThoughItsSenderSleeps() {
        Rig rig = sending("<Send Event='ping' To='Team' After='2s'/>");
        listener(rig, "bob", "Red");
        rig.tick();
        rig.agent.swap("Listener");
        rig.agent.sleep();

        assertThat(rig.ticks(2)).containsExactly("", "bob:0");
    }

    @Test
    void anAgentThatThinksSeldomFindsItInOrderAmongItsOtherEvents() {
        Rig rig = sending("<Send Event='ping' n='2' After='1s'/>");
        rig.agent.tickEvery(3);
        rig.tick();
        rig.agent.send("ping").with("n", 1);
        rig.tick();
        rig.agent.send("ping").with("n", 3);

        assertThat(rig.ticks(2)).containsExactly("", "ann:1 ann:2 ann:3");
    }

    @Test
    void aMachineGetsItThroughTheInboxAfterLeavingTheState() {
        Rig rig = Rig.of("<Run Behavior='Door'/>", """
                <Machine Name='Door'>
                  <State Name='Opening'><OnEnter><Send Event='shut' After='0s'/></OnEnter><Transition To='Open'/></State>
                  <State Name='Open'><Transition Event='shut' To='Shut'><Log Message='shut'/></Transition></State>
                  <State Name='Shut'/>
                </Machine>""");

        assertThat(rig.ticks(2)).containsExactly("", "shut");
    }

    @Test
    void pastTheLimitTheNodeFailsWithAFault() {
        Rig rig = Rig.of("<Send Event='ping' After='9999s'/>");

        assertThat(rig.results(1025)).isEqualTo("S".repeat(1024) + "F");
        assertThat(rig.faults).singleElement().asString().contains("1,024 delayed events");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <Send Event='loot' key='gold' after='3'/>                                                   | 2 | gold 3
            <Send Event='loot' key='gold' After='2s'><Argument Name='after'>3</Argument></Send>         | 3 | gold 3
            <Send Event='loot' Key='k' After='2s'><Argument Name='after'>3</Argument><Argument Name='key'>gold</Argument></Send> | 3 | gold 3
            """)
    void parametersNamedKeyOrAfterKeepTheirAttributesUnlessTheyAreArguments(String send, int ticks, String heard) {
        Rig rig = Rig.of(
                "<Sequence>" + send + "<WaitFor Event='loot'/><Log Message='{event.key} {event.after}'/></Sequence>",
                "<EventType Name='loot'><Parameter Name='key' Type='String'/><Parameter Name='after' Type='Int'/></EventType>");

        assertThat(rig.ticks(ticks)).containsOnlyOnce(heard).endsWith(heard);
    }

    private static final String THREE = """
            <Send Event='ping' n='1' After='3s' To='Team'/><Send Event='ping' n='2' After='3s'/>
            <Send Event='ping' n='3' After='3s' Key='k'/><Wait Duration='2s'/><Cancel Key='k'/>""";

    @Test
    void aSavedGameKeepsTimesKeysRecipientsAndOrder() {
        Rig rig = sending(THREE);
        rig.spawn("bob", "Red");
        rig.ticks(2);
        Simulation twin = rig.library.simulate(World.EMPTY, 1);
        List<String> heard = new ArrayList<>();
        twin.onLog((who, message) -> heard.add(twin.ticks() + " " + message));

        assertThat(twin.restore(rig.simulation.save(), (id, name) -> new Rig.Person(name, "Red", 0, 0)))
                .isEmpty();
        assertThat(twin.save()).isEqualTo(rig.simulation.save());
        twin.tick(1);
        twin.tick(1);
        assertThat(heard).containsExactly("4 ann:2", "4 ann:1", "4 bob:1", "4 bob:2");
    }

    @Test
    void aSavedAgentKeepsTheTimeThatWasLeft() {
        Rig rig = sending(THREE);
        listener(rig, "bob", "Red");
        rig.ticks(2);
        byte[] save = rig.agent.save();
        rig.simulation.remove(rig.agent.entity());
        assertThat(rig.ticks(5)).containsOnly("");

        rig.simulation.restore(save, rig.simulation.add(new Rig.Person("ann", "Red", 0, 0)));
        assertThat(rig.ticks(3)).containsExactly("", "bob:1 ann:2", "");
    }

    @Test
    void aReloadKeepsItThoughItsNodeIsGoneAndItsDataHaveMoved() {
        Rig rig = sending("<Send Event='ping' n='7' After='2s'/>");
        rig.tick();
        Rig next = Rig.of(HEAR, OTHERS.replace("<Parameter", "<Parameter Name='at' Type='Vector'/><Parameter"));
        ((LiveSimulation) rig.simulation).reload(((LiveSimulation) next.simulation).programs());

        assertThat(rig.ticks(3)).containsExactly("", "ann:7", "");
    }
}
