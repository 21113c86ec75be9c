package dev.wits.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ActivityTest {
    private static final String GUARD = """
            <Machine Name="Guard" Blackboard="Board">
              <State Name="Calm"><Do><Run Behavior="Brief"/></Do><Transition When="flag" To="Alert"/></State>
              <State Name="Alert" Parallel="true">
                <State Name="Chase"><Do><Parallel><Action Type="A" Name="Sprint"/><Action Type="B"/></Parallel></Do></State>
                <State Name="Talk"><Do><Run Behavior="Words"/></Do></State>
                <Transition When="n > 0" To="Dead"/>
              </State>
              <Final Name="Dead"/>
            </Machine>
            <Machine Name="Brief"><State Name="Yawn"><Transition After="1s" To="Over"/></State><Final Name="Over"/></Machine>
            <Utility Name="Words"><Option Name="Shout"><Do><Action Type="C"/></Do></Option></Utility>
            <Htn Name="Chores"><Method Name="Tidy"><Branch Name="Sweep"><Action Type="D"/></Branch></Method></Htn>""";

    private final Rig rig = Rig.of("<Sequence><Action Type='I'/><Run Behavior='Guard'/></Sequence>", GUARD);
    private final Agent guard = rig.simulation.spawn("Guard", new Rig.Person("bob", "Red", 0, 0));

    private void alert() {
        rig.tick();
        guard.set(rig.library.boolKey("Board", "flag"), true);
        rig.tick();
    }

    @Test
    void statesOfEveryRunningMachineAreActiveAndThoseOfAnEndedInnerOneAreNot() {
        assertThat(guard.activeStates()).isEmpty();
        rig.tick();
        assertThat(guard.activeStates()).containsExactly("Calm", "Yawn");
        assertThat(rig.agent.activeStates()).containsExactly("Calm", "Yawn");
        assertThat(guard.isIn("Yawn")).isTrue();
        alert();

        assertThat(guard.activeStates()).containsExactly("Alert", "Chase", "Talk");
        assertThat(guard.isIn("Alert")).isTrue();
        assertThat(guard.isIn("Over") || guard.isIn("Calm") || guard.isIn("Guard") || guard.isIn("Nonsense"))
                .isFalse();
    }

    @Test
    void aNodeIsRunningByItsNameOrItsType() {
        alert();

        assertThat(guard.isRunning("Sprint") && guard.isRunning("A") && guard.isRunning("C") && guard.isRunning("c"))
                .isTrue();
        assertThat(guard.isRunning("D") || rig.agent.isRunning("I") || rig.agent.isRunning("A") || guard.isRunning(""))
                .isFalse();
        assertThat(guard.activeNodes())
                .contains(new ActiveNode("Action", "A", "Sprint", "Guard/Alert/Chase/Do/Parallel/Sprint", 3));
    }

    @Test
    void theOverlayOutlinesWhatIsActive() {
        alert();
        Overlay overlay = new Overlay("flag", "unknown");

        assertThat(overlay.label(guard)).isEqualTo("Chase, Shout: Sprint, B, C");
        assertThat(overlay.text(guard)).isEqualTo("""
                bob (Guard)
                  Alert
                    Chase
                      Parallel
                        Sprint
                        B
                    Talk
                      Words
                        Shout
                          C
                flag = true""");
    }

    @Test
    void theOverlayRoundsLongDecimals() {
        guard.set(rig.library.floatKey("Board", "x"), -2.0 / 3);

        assertThat(new Overlay("x").text(guard)).endsWith("x = -0.667");
    }

    @Test
    void aPlannerShowsItsStep() {
        guard.swap("Chores");
        rig.tick();

        assertThat(guard.activeNodes()).extracting(ActiveNode::label).containsExactly("Tidy", "Sweep", "D");
        assertThat(new Overlay().label(guard)).isEqualTo("Chores: D");
    }

    @Test
    void anAgentWhoseMachineHasEndedStaysInItsFinalState() {
        alert();
        guard.set(rig.library.intKey("Board", "n"), 1);
        rig.ticks(2);

        assertThat(guard.isIn("Dead")).isTrue();
        assertThat(new Overlay().label(guard)).isEqualTo("Dead");
    }
}
