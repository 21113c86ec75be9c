package dev.wits.runtime.tree;

import static dev.wits.runtime.Status.FAILURE;
import static dev.wits.runtime.Status.RUNNING;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.Agent;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Rig;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Faults that the users of other behaviour-tree tools have met. */
class TrapsTest {
    @Test
    void aWhileThatTurnsFalseDuringAMoveAbortsOnceInThatTick() {
        Rig rig = Rig.of("<Sequence While='!flag'><Action Type='A'/></Sequence>");
        rig.ticks(2);

        assertThat(rig.flag(true).ticks(2)).containsExactly("abort:A", "");
    }

    @Test
    void inAReactiveSequenceTheSecondChildIsAbortedBeforeTheFirstStartsAgain() {
        Rig rig = Rig.of("<Sequence Reactive='true'><Action Type='A'/><Action Type='B'/></Sequence>")
                .returns("A", SUCCESS, RUNNING);

        assertThat(rig.ticks(3)).containsExactly("start:A success:A start:B", "abort:B start:A", "");
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void anEndlessActionBesideAFailingOneIsAbortedOnce() {
        Rig rig = Rig.of("<Parallel><Action Type='A'/><Action Type='B'/></Parallel>")
                .returns("B", RUNNING, FAILURE);

        assertThat(rig.ticks(2)).containsExactly("start:A start:B", "failure:B abort:A");
    }

    @Test
    void aRetryThatWasAbortedHasAllItsAttemptsAgain() {
        Rig rig = Rig.of("<Retry Attempts='3' While='!flag'><Action Type='A'/></Retry>")
                .returns("A", FAILURE);
        rig.ticks(2);
        rig.flag(true).tick();

        assertThat(rig.flag(false).results(3)).isEqualTo("RRF");
    }

    @Test
    void aParallelDoesTheSameEachTimeItRuns() {
        Rig rig = Rig.of("<Parallel><Action Type='A'/><Wait Duration='1s'/><Action Type='B'/></Parallel>")
                .returns("A", SUCCESS)
                .returns("B", SUCCESS);
        String run = "start:A success:A start:B success:B";

        assertThat(rig.ticks(6)).containsExactly(run, "", run, "", run, "");
    }

    @Test
    void anActionAfterAThreeSecondWaitStartsOnceAtThreeSeconds() {
        Rig rig = Rig.of("<Sequence><Wait Duration='3s'/><Action Type='A'/></Sequence>");

        assertThat(rig.ticks(6)).containsExactly("", "", "", "start:A", "", "");
    }

    @Test
    void eachCallOfABehaviourSeesItsOwnArguments() {
        Rig rig = Rig.of(
                "<Parallel><Run Behavior='Say' what='one'/><Run Behavior='Say' what='two'/></Parallel>",
                Rig.tree("Say", """
                        <Parameter Name="what" Type="String"/>
                        <Sequence><Wait Duration="1s"/><Log Message="{what}"/></Sequence>"""));

        assertThat(rig.ticks(2)).containsExactly("", "one two");
    }

    @Test
    void aCycleOfRunsIsALoadErrorThatNamesIt() {
        assertThatThrownBy(() -> Rig.of("<Run Behavior='Other'/>", Rig.tree("Other", "<Run Behavior='Main'/>")))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("Main -> Other -> Main");
    }

    @Test
    void aSwapByAnActionHappensAfterTheTickAndAbortsOnce() {
        Rig rig = besideAnActionThat(agent -> agent.swap("Other"));

        assertThat(rig.ticks(2)).containsExactly("start:A start:B abort:A abort:B", "start:C");
    }

    @Test
    void aDespawnByAnActionHappensAfterTheTickAndAbortsOnce() {
        Rig rig = besideAnActionThat(agent -> {
            agent.despawn();
            agent.despawn();
        });

        assertThat(rig.ticks(2)).containsExactly("start:A start:B abort:A abort:B", "");
        assertThat(rig.simulation.agents()).isEmpty();
    }

    private static Rig besideAnActionThat(Consumer<Agent> does) {
        return new Rig(
                "<Parallel><Action Type='A'/><Action Type='Meddle'/><Action Type='B'/></Parallel>",
                Rig.tree("Other", "<Action Type='C'/>"),
                builder -> builder.action("Meddle", node -> agent -> {
                    does.accept(agent);
                    return SUCCESS;
                }));
    }
}
