package dev.wits.runtime.machine;

import static dev.wits.runtime.Status.FAILURE;
import static dev.wits.runtime.Status.RUNNING;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Rig;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachineTest {
    /** Runs a machine from a tree. Each +A and -A in a state's text stands for a log line on its entry and exit. */
    private static Rig machine(String inside) {
        String logged = inside.replaceAll("\\+(\\w+);", "<OnEnter><Log Message='+$1'/></OnEnter>")
                .replaceAll("-(\\w+);", "<OnExit><Log Message='-$1'/></OnExit>");
        return Rig.of("<Run Behavior='M' While='n != 9'/>", """
                <EventType Name="hit"><Parameter Name="damage" Type="Int"/></EventType>
                <Machine Name="M" Blackboard="Board">%s</Machine>""".formatted(logged));
    }

    private static String send(Rig rig, String... events) {
        Arrays.stream(events).forEach(rig.agent::send);
        return rig.tick();
    }

    @Test
    void statesAreLeftInnermostFirstAfterTheirDoAndEnteredOutermostFirst() {
        Rig rig = machine("""
                <State Name="Calm">+Calm;-Calm;<Do><Action Type="A"/></Do>
                  <State Name="Walk">+Walk;-Walk;<Do><Action Type="B"/></Do></State>
                  <Transition Event="noise" To="Look"><Log Message="go"/></Transition>
                </State>
                <State Name="Alert">+Alert;<State Name="Run"/><State Name="Look">+Look;<Do><Action Type="C"/></Do></State></State>""");

        assertThat(rig.tick()).isEqualTo("+Calm +Walk start:A start:B");
        assertThat(send(rig, "noise.shot")).isEqualTo("abort:B -Walk abort:A -Calm go +Alert +Look start:C");
    }

    @Test
    void anEndedDoFiresOnForItsOwnStateAndTheNextDoWaitsForTheNextTick() {
        Rig rig = machine("""
                        <State Name="Outer"><Do><Action Type="A"/></Do><Transition On="Success" To="Wrong"/>
                          <State Name="One"><Do><Action Type="B"/></Do>
                            <Transition On="Failure" To="Wrong"/><Transition On="Success" To="Two"/>
                          </State>
                          <State Name="Two">+Two;<Do><Action Type="C"/></Do></State>
                        </State>
                        <State Name="Wrong">+Wrong;</State>""").returns("B", SUCCESS).returns("C", FAILURE);

        assertThat(rig.ticks(3)).containsExactly("start:A start:B success:B +Two", "start:C failure:C", "");
    }

    @Test
    void eventsToTheMachineComeAfterItsInternalQueueAndItsInboxInTheSameTick() {
        Rig rig = machine("""
                <State Name="A">
                  <OnEnter><Log Message="[{eventName}]"/></OnEnter>
                  <Transition Event="go"><Send Event="last" To="Machine"/><Send Event="first"/></Transition>
                  <Transition Event="*" When="eventName != 'ignored'"><Log Message="{eventName}"/></Transition>
                </State>""");

        assertThat(send(rig, "go", "ignored", "second.part")).isEqualTo("[] first second.part last");
        assertThat(rig.tick()).isEmpty();
    }

    @Test
    void aMachineThatSendsToItselfWithoutEndGoesOnInTheNextTick() {
        Rig rig = machine("""
                <Variable Name="count" Type="Int"/>
                <State Name="A">
                  <OnEnter><Set Variable="count" Value="count + 1"/><Send Event="again" To="Machine"/></OnEnter>
                  <Transition Event="again" When="count == 1500" To="B"/><Transition Event="again" To="A"/>
                </State>
                <State Name="B">+B;</State>""");

        assertThat(rig.ticks(2)).containsExactly("", "+B");
    }

    @Test
    void afterCountsFromTheLatestEntryAndFiresOnce() {
        Rig rig = machine("""
                <State Name="A">
                  <Transition Event="again" To="A"/>
                  <Transition After="2s"><Log Message="{timeInState}"/></Transition>
                </State>""");
        rig.tick();
        send(rig, "again");

        assertThat(rig.ticks(4)).containsExactly("", "2.0", "", "");
    }

    @Test
    void anEventsDataIsReadInGuardsAndByTheStateItEnters() {
        Rig rig = machine("""
                <State Name="Fine"><Transition Event="hit" When="event.damage > 5" To="Hurt"/></State>
                <State Name="Hurt"><Do><Log Message="{event.damage}"/></Do></State>""");
        rig.agent.send("hit").with("damage", 2);
        rig.agent.send("hit").with("damage", 7);
        rig.agent.send("hit").with("damage", 3);

        assertThat(rig.tick()).isEqualTo("7");
    }

    @ParameterizedTest
    @CsvSource({"0,+Inner", "1,+Dead"})
    void anOuterTransitionBeatsAnInnerOneOnlyByPriority(int priority, String entered) {
        Rig rig = machine("""
                <Transition Event="hit" To="Dead" Priority="%d"/>
                <State Name="A"><Transition Event="hit" To="Inner"/></State>
                <State Name="Inner">+Inner;</State><State Name="Dead">+Dead;</State>""".formatted(priority));

        assertThat(send(rig, "hit")).isEqualTo(entered);
    }

    @ParameterizedTest
    @CsvSource({"true,+Deep", "false,+First"})
    void aHistoryResumesWhereItsParentWasLeft(boolean deep, String resumed) {
        Rig rig = machine("""
                <State Name="Calm"><History Name="Resume" Deep="%s"/><Transition Event="noise" To="Search"/>
                  <State Name="Idle"><Transition Event="go" To="Deep"/></State>
                  <State Name="Busy"><State Name="First">+First;</State><State Name="Deep">+Deep;</State></State>
                </State>
                <State Name="Search"><Transition After="1s" To="Resume"/></State>""".formatted(deep));
        send(rig, "go", "noise");

        assertThat(rig.tick()).isEqualTo(resumed);
    }

    @Test
    void aParallelStateIsDoneWhenEveryRegionIsAndAFinalEndsTheMachine() {
        Rig rig = machine("""
                <State Name="Both" Parallel="true"><Transition Event="done.state.Both" To="Lost"/>
                  <State Name="L"><State Name="L1"><Transition Event="a" To="L2"/></State><Final Name="L2"/></State>
                  <State Name="R"><State Name="R1"><Transition Event="b" When="inState('L2')" To="R2"/></State><Final Name="R2"/></State>
                </State>
                <Final Name="Lost" Result="Failure">+Lost;-Lost;</Final>""");

        assertThat(send(rig, "b", "a")).isEmpty();
        assertThat(rig.agent.status()).isEqualTo(RUNNING);
        assertThat(send(rig, "b")).isEqualTo("+Lost -Lost");
        assertThat(rig.agent.status()).isEqualTo(FAILURE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc", "acb", "bac", "bca", "cab", "cba"})
    void nestedParallelStatesAreDoneOnceWhicheverRegionIsLast(String order) {
        String region =
                "<State Name='%1$s'><State Name='%1$s1'><Transition Event='%1$s' To='%1$s2'/></State><Final Name='%1$s2'/></State>";
        Rig rig = machine("""
                <State Name="Outer" Parallel="true">
                  <Transition Event="done.state.Outer"><Log Message="done"/></Transition>
                  %s
                  <State Name="Middle" Parallel="true">%s<State Name="Inner" Parallel="true">%s</State></State>
                </State>""".formatted(region.formatted("a"), region.formatted("b"), region.formatted("c")));

        assertThat(Arrays.stream(order.split("")).map(event -> send(rig, event)))
                .containsExactly("", "", "done");
    }

    @Test
    void anAbortedMachineLeavesItsStatesAndStartsFresh() {
        Rig rig = machine("""
                <State Name="A">+A;<Transition Event="go" To="B"/></State>
                <State Name="B">-B;<Do><Action Type="B"/></Do></State>""");
        send(rig, "go");

        assertThat(rig.n(9).tick()).isEqualTo("abort:B -B");
        assertThat(rig.n(0).tick()).isEqualTo("+A");
    }

    @Test
    void aMachineThatIsAnAgentsOwnBehaviourDoesNotStartAgain() {
        Rig rig = machine("<Final Name='Over'>+Over;</Final>");
        rig.agent.swap("M");

        assertThat(rig.ticks(2)).containsExactly("+Over", "");
        assertThat(rig.agent.status()).isEqualTo(SUCCESS);
    }

    @Test
    void aDoSeesTheEventsThatCameAfterItsStateWasEntered() {
        Rig rig = machine("""
                <State Name="A"><Transition Event="knock" To="B"/></State>
                <State Name="B"><Do><Sequence><WaitFor Event="knock"/><Log Message="second"/></Sequence></Do></State>""");

        assertThat(send(rig, "knock")).isEmpty();
        assertThat(send(rig, "knock")).isEqualTo("second");
    }

    @Test
    void anEventSentOnEntryIsTakenAfterThatEntryCompletesAndBeforeTheInbox() {
        Rig rig = machine("""
                <State Name="A"><OnEnter><Send Event="own"/></OnEnter><State Name="Inner">+Inner;</State>
                  <Transition Event="outside" To="Wrong"/><Transition Event="own" To="B"/>
                </State>
                <State Name="B">+B;</State><State Name="Wrong">+Wrong;</State>""");

        assertThat(send(rig, "outside")).isEqualTo("+Inner +B");
    }

    @Test
    void twoStatesWithUnguardedTransitionsToEachOtherFailWithAnErrorThatNamesBoth() {
        Rig rig = machine("""
                <State Name="Start"><Transition To="Ping"/></State>
                <State Name="Ping"><Transition To="Pong"/></State>
                <State Name="Pong"><Transition To="Ping"/></State>""");

        assertThat(rig.results(2)).isEqualTo("FF");
        assertThat(rig.faults).singleElement().asString().contains("1,000 transitions", "the states Ping, Pong;");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            ``                                                                       => needs a <State>
            <State Name='Calm'><Transition To='Clam'/></State>                       => did you mean 'Calm'?
            <State Name='A'/><State Name='A'/>                                       => already a state
            <State Name='A' Initial='B'><State Name='C'/></State><State Name='B'/>   => 'B' is not inside 'A'
            <State Name='A'><Transition To='A, B'/></State><State Name='B'/>         => not in different regions
            <State Name='A'><Transition On='Success'/></State>                       => it has none
            <State Name='A'><Transition Event='e' After='1s'/></State>               => both Event and After
            <State Name='A'><Transition When='inState("B")'/></State>                => no state 'B'
            <State Name='A'><OnEnter><Wait Duration='1s'/></OnEnter></State>         => only instant nodes
            <State Name='A'><History Name='H' To='H'/><State Name='B'/></State>      => fall back on a history
            <State Name='A'><Do><Run Behavior='M'/></Do></State>                     => M -> M
            <State Name='A'><Transition To='B'/></State><State Name='B' Disabled='true'/> => no state 'B'
            """)
    void aMachineThatCannotRunIsALoadError(String inside, String message) {
        assertThatThrownBy(() -> machine(inside))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining(message);
    }
}
