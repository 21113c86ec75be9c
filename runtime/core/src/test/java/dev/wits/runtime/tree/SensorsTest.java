package dev.wits.runtime.tree;

import static dev.wits.runtime.Status.FAILURE;
import static dev.wits.runtime.Status.RUNNING;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Overlay;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SensorsTest {
    private static final String HIT = "<EventType Name='hit'><Parameter Name='damage' Type='Int'/></EventType>";
    private static final String LOOKS = "<Sensors><Action Type='A'/></Sensors>";
    private static final String FEELS =
            "<Sensors><Sequence><WaitFor Event='hit'/><Log Message='felt{event.damage}'/></Sequence></Sensors>";
    private static final String TAKES =
            "<Sequence><WaitFor Event='hit'/><Log Message='took{event.damage}'/></Sequence>";

    /** Makes the agent's own behaviour one of any kind. */
    private static Rig own(String kind, String inside) {
        Rig rig = Rig.of(
                "<AlwaysFail/>", HIT + "<%s Name='Own' Blackboard='Board'>%s</%s>".formatted(kind, inside, kind));
        rig.agent.swap("Own");
        return rig;
    }

    private static String hits(Rig rig, int... damages) {
        for (int damage : damages) {
            rig.agent.send("hit").with("damage", damage);
        }
        return rig.tick();
    }

    @Test
    void theyGoFirstStartAgainDecideNothingAndOutlastTheRoot() {
        Rig rig = Rig.of(
                        "<Sensors><Action Type='A'/><Action Type='B'/><Condition That='1 / n > 0'/></Sensors><Action Type='I'/>")
                .returns("B", FAILURE, RUNNING);

        assertThat(rig.ticks(2))
                .containsExactly("start:A start:B failure:B start:I success:I", "start:B start:I success:I");
        assertThat(rig.agent.status()).isEqualTo(SUCCESS);
        assertThat(rig.faults).hasSize(1);
        rig.agent.despawn();
        assertThat(rig.events()).isEqualTo("abort:A abort:B");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tree:<Action Type='B' When='flag'/>",
                "Machine:<State Name='Idle'><Transition When='flag' To='Go'/></State><State Name='Go'><Do><Action Type='B'/></Do></State>",
                "Utility:<Option Name='Go' When='flag'><Do><Action Type='B'/></Do></Option>",
                "Htn:<Method Name='Go'><Branch When='flag'><Action Type='B'/></Branch></Method>",
                "Goap:<Goal That='n > 0'/><Step When='flag'><Action Type='B'/><Effects><Set Variable='n' Value='1'/></Effects></Step>"
            })
    void everyKindOfBehaviourSeesWhatTheySetInTheSameTickAndASwapEndsThemLast(String behavior) {
        String[] parts = behavior.split(":", 2);
        Rig rig = own(parts[0], "<Sensors><Action Type='A'/><Set Variable='flag' Value='true'/></Sensors>" + parts[1]);

        assertThat(rig.tick()).isEqualTo("start:A start:B");
        assertThat(rig.returns("B", FAILURE).ticks(2)).noneMatch(events -> events.contains(":A"));
        rig.agent.swap("Main");
        assertThat(rig.events()).endsWith("abort:A").containsOnlyOnce(":A");
    }

    @Test
    void thoseOfACalledBehaviourEndWithTheCallHoweverThatEnds() {
        Rig rig = Rig.of(
                        "<Run Behavior='Job' While='!flag'><OnExit><Log Message='over'/></OnExit></Run>",
                        Rig.tree("Job", LOOKS + "<Action Type='B'/>"))
                .returns("B", RUNNING, SUCCESS, RUNNING);

        assertThat(rig.ticks(3)).containsExactly("start:A start:B", "success:B abort:A over", "start:A start:B");
        assertThat(rig.flag(true).tick()).isEqualTo("abort:B abort:A over");
    }

    @Test
    void soDoThoseOfAJob() {
        Rig rig = Rig.of(
                        "<Variable Name='job' Type='Behavior' Default='Job'/><Sequence><Run Behavior='{job}'/><Set Variable='job' Value=\"'Plain'\"/></Sequence>",
                        Rig.tree("Job", LOOKS + "<Action Type='B'/>") + Rig.tree("Plain", "<Action Type='C'/>"))
                .returns("B", RUNNING, SUCCESS);

        assertThat(rig.ticks(3)).containsExactly("start:A start:B", "success:B abort:A", "start:C");
    }

    @Test
    void aMachineThatEndsForGoodEndsThem() {
        Rig rig =
                own("Machine", LOOKS + "<State Name='On'><Transition After='1s' To='Off'/></State><Final Name='Off'/>");

        assertThat(rig.ticks(3)).containsExactly("start:A", "abort:A", "");
        rig.agent.despawn();
        assertThat(rig.events()).isEmpty();
    }

    @Test
    void aStatesSensorsOutlastItsWorkAndEndBeforeItsOnExit() {
        Rig rig = own("Machine", """
                <State Name="One"><Sensors><Action Type="A"/></Sensors><Do Repeat="false"><Action Type="I"/></Do>
                  <OnExit><Log Message="left"/></OnExit><Transition After="2s" To="One"/>
                </State>""");

        assertThat(rig.ticks(3))
                .containsExactly("start:A start:I success:I", "", "abort:A left start:A start:I success:I");
    }

    @Test
    void aStateThatIsEnteredSensesOnceBeforeItsTransitionsAreTriedAndNoTimePassesForThat() {
        Rig rig = own("Machine", """
                <State Name="Idle"><Do><Action Type="I"/></Do><Transition On="Success" To="Chase"/></State>
                <State Name="Chase">
                  <Sensors><Set Variable="flag" Value="true"/><Log Message="{deltaTime}"/></Sensors>
                  <Transition When="!flag" To="Idle"/>
                </State>""");

        assertThat(rig.ticks(2)).containsExactly("start:I success:I 0.0", "1.0");
        assertThat(rig.agent.activeStates()).containsExactly("Chase");
    }

    @Test
    void aWaitInASensorMissesNoEventAndTakesNoneFromTheBody() {
        assertThat(hits(Rig.of(FEELS + TAKES, HIT), 1, 2, 3)).isEqualTo("felt1 felt2 felt3 took1 took2 took3");
    }

    @Test
    void aBusySensorKeepsEvents() {
        Rig rig = Rig.of(FEELS.replace("</Sequence>", "<Wait Duration='1s'/></Sequence>") + "<AlwaysFail/>", HIT);

        assertThat(List.of(hits(rig, 1, 2), hits(rig, 3), hits(rig), hits(rig)))
                .containsExactly("felt1", "felt2", "felt3", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Run Behavior='Short'/>",
                "<Repeat><Run Behavior='Short'/></Repeat>",
                "<Run Behavior='Shift'/>",
                "<Variable Name='job' Type='Behavior' Default='Short'/><Run Behavior='{job}'/>"
            })
    void aShortBehaviourInALoopSensesEachEventOnce(String root) {
        Rig rig = Rig.of(
                root,
                HIT + Rig.tree("Short", FEELS + TAKES)
                        + "<Machine Name='Shift'><State Name='S'><Do Repeat='true'><Run Behavior='Short'/></Do></State></Machine>");

        assertThat((hits(rig, 1, 2, 3) + " " + hits(rig, 4)).split(" "))
                .containsExactlyInAnyOrder("felt1", "felt2", "felt3", "felt4", "took1", "took2", "took3", "took4");
    }

    @Test
    void aLoopAroundASensorStillKeepsEventsForItsOwnWait() {
        Rig rig = Rig.of(
                "<Sequence>" + TAKES + "<Run Behavior='Busy'/></Sequence>",
                HIT + Rig.tree("Busy", FEELS + "<Wait Duration='2s'/>"));

        assertThat(List.of(hits(rig, 1), hits(rig, 2), hits(rig), hits(rig)))
                .containsExactly("took1", "felt2", "took2", "");
    }

    @Test
    void anEventForASensorDoesNotHurryALoopAroundIt() {
        Rig rig = Rig.of("<Run Behavior='Busy'/>", HIT + Rig.tree("Busy", FEELS + "<Action Type='B'/>"))
                .returns("B", RUNNING, SUCCESS);

        assertThat(List.of(hits(rig), hits(rig, 1))).containsExactly("start:B", "felt1 success:B");
    }

    @Test
    void eachEventGoesToTheSensorsOfTheStateThatIsActiveInItsTurnBeforeTheTransitions() {
        Rig rig = own("Machine", """
                <State Name="Well">
                  <Sensors><Sequence><WaitFor Event="hit"/><Set Variable="n" Value="n + event.damage"/></Sequence><Log Message="look"/></Sensors>
                  <Transition When="n >= 3" To="Hurt"><Log Message="hurt{n}"/></Transition>
                </State>
                <State Name="Hurt">%s<Transition Event="hit" When="event.damage == 4" To="Dead"/></State>
                <State Name="Dead"/>""".formatted(FEELS));

        assertThat(hits(rig, 1, 2, 3, 4, 5)).isEqualTo("look hurt3 felt3 felt4");
    }

    @Test
    void aSensorAndTheBodyEachHaveTheirOwnEventAlsoAfterARestore() {
        Rig rig = Rig.of("""
                <Sensors><Sequence><WaitFor Event="hit"/><Wait Duration="2s"/><Log Message="sensor {event.damage}"/></Sequence></Sensors>
                <Sequence><WaitFor Event="go"/><Wait Duration="3s"/><Log Message="body {eventName}"/></Sequence>""", HIT + "<EventType Name='go'/>");
        rig.agent.send("go");
        rig.tick();
        hits(rig, 7);

        Simulation later = rig.library.simulate(World.EMPTY, 1);
        List<String> log = new ArrayList<>();
        later.onLog((agent, line) -> log.add(line));
        assertThat(later.restore(rig.simulation.save(), (id, name) -> new Rig.Person(name, "Red", 0, 0)))
                .isEmpty();
        later.tick(2);
        assertThat(log).containsExactly("sensor 7", "body go");
    }

    @Test
    void aSensorsActionDoesNotTakeOverFromARunningBranch() {
        Rig rig = Rig.of(
                "<Selector Reactive='true'><Run Behavior='Check'/><Action Type='B'/></Selector>",
                Rig.tree("Check", LOOKS + "<Action Type='C' When='flag'/>"));

        assertThat(rig.ticks(2)).containsExactly("start:A abort:A start:B", "start:A abort:A");
        assertThat(rig.flag(true).tick()).isEqualTo("start:A abort:B start:C");
    }

    @Test
    void aReactiveNodeInsideASensorTakesOverAsUsual() {
        Rig rig = Rig.of(
                "<Sensors><Selector Reactive='true'><Action Type='A' When='flag'/><Action Type='B'/></Selector></Sensors><AlwaysFail/>");
        rig.tick();

        assertThat(rig.flag(true).tick()).isEqualTo("abort:B start:A");
    }

    @Test
    void theyAreSuspendedAndResumedWithTheirState() {
        Rig rig = Rig.of(
                "<Selector Reactive='true'><Action Type='C' While='flag'/><Resumable><Run Behavior='M'/></Resumable></Selector>",
                "<Machine Name='M'>" + LOOKS
                        + "<State Name='S'><OnEnter><Log Message='in'/></OnEnter><Sensors><Action Type='B'/></Sensors></State></Machine>");

        assertThat(rig.tick()).isEqualTo("start:A in start:B");
        assertThat(rig.flag(true).tick()).isEqualTo("abort:B abort:A start:C");
        assertThat(rig.flag(false).tick()).isEqualTo("abort:C start:A start:B");
    }

    @Test
    void anOverlaysLabelLeavesThemOut() {
        Rig rig = Rig.of(LOOKS + "<Action Type='B'/>");
        rig.tick();

        assertThat(new Overlay().label(rig.agent)).isEqualTo("Main: B");
        assertThat(new Overlay().text(rig.agent)).endsWith("  B\n  Sensors\n    A");
    }
}
