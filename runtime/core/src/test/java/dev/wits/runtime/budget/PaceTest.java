package dev.wits.runtime.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaceTest {
    private static String paced(String thinkEvery) {
        return "<Tree Name='Paced' Blackboard='Board' ThinkEvery='" + thinkEvery + "'><Action Type='Think'/></Tree>";
    }

    /** Checks that 600 agents each think twice in a second, and about 20 of them in each frame. */
    private static void assertSpread(Crowd crowd) {
        List<List<Long>> frames = crowd.frames(60);
        assertThat(frames).allSatisfy(frame -> assertThat(frame).hasSizeBetween(17, 23));
        assertThat(frames.stream().flatMap(List::stream).sorted().toList())
                .isEqualTo(IntStream.range(2, 1202).mapToObj(i -> i / 2L).toList());
    }

    /** Returns the numbers of the ticks in which an agent thought. */
    private static List<Integer> turnsOf(Agent agent, Crowd crowd, int ticks) {
        List<Integer> turns = new ArrayList<>();
        for (int tick = 1; tick <= ticks; tick++) {
            if (crowd.tick(0.1).contains(agent.entity().id())) {
                turns.add(tick);
            }
        }
        return turns;
    }

    @Test
    void slowThinkersStaySpreadThroughALongFrameSleepAndASave() {
        Crowd crowd = new Crowd("");
        List<Agent> agents = crowd.spawn("Plain", 600);
        agents.forEach(agent -> agent.tickEvery(0.5));
        assertThat(crowd.tick(Crowd.FRAME)).hasSize(600);
        assertSpread(crowd);

        assertThat(crowd.tick(7)).hasSize(600);
        assertSpread(crowd);

        agents.forEach(Agent::sleep);
        assertThat(crowd.tick(3)).isEmpty();
        assertThat(agents).allMatch(Agent::isAsleep);
        agents.forEach(Agent::wake);
        assertSpread(crowd);

        crowd.saveAndRestore();
        assertSpread(crowd);
    }

    @Test
    void aCrowdThatStopsMatteringAllAtOnceSpreadsOut() {
        Crowd crowd = new Crowd(paced("{total > 0 ? 0.5s : 0s}"));
        List<Agent> agents = crowd.spawn("Paced", 600);
        assertThat(crowd.frames(3)).allSatisfy(frame -> assertThat(frame).hasSize(600));

        agents.get(0).set(crowd.library.intKey("Board", "total"), 1);
        crowd.tick(Crowd.FRAME);
        assertSpread(crowd);
    }

    @Test
    void theRateFollowsDistance() {
        Crowd crowd = new Crowd(paced("{distance(self, entity(\"hero\")) / 100}"));
        crowd.simulation.add(new Rig.Person("hero", "", 0, 0));
        List.of(5, 30, 100).forEach(x -> crowd.simulation.spawn("Paced", new Rig.Person("", "", x, 0)));
        crowd.tick(0);

        List<Long> turns = crowd.frames(180).stream().flatMap(List::stream).toList();
        assertThat(turns).filteredOn(id -> id == 2).hasSize(60);
        assertThat(turns).filteredOn(id -> id == 3).hasSize(10);
        assertThat(turns).filteredOn(id -> id == 4).hasSize(3);
    }

    @Test
    void aMachineThinksFasterInSomeStates() {
        Crowd crowd = new Crowd("""
                <Machine Name='Moody' ThinkEvery="{inState('Calm') ? 0.3s : 0s}">
                  <State Name='Calm'><Do><Action Type='Think'/></Do><Transition After='0.6s' To='Angry'/></State>
                  <State Name='Angry'><Do><Action Type='Think'/></Do></State>
                </Machine>""");

        assertThat(turnsOf(crowd.simulation.spawn("Moody"), crowd, 9)).containsExactly(1, 4, 7, 8, 9);
    }

    @Test
    void aRangeIsDrawnForEachWait() {
        Crowd crowd = new Crowd(paced("0.5s..2s"));
        List<Integer> turns = turnsOf(crowd.spawn("Paced", 2).get(1), crowd, 600);

        assertThat(IntStream.range(1, turns.size()).map(i -> turns.get(i) - turns.get(i - 1)))
                .allMatch(gap -> gap >= 5 && gap <= 20)
                .contains(7, 18);
    }

    @Test
    void theGamesRateWinsAndOutlastsASwapWhichTheFilesDoesNot() {
        Crowd crowd = new Crowd(paced("0.3s") + Rig.tree("Caller", "<Run Behavior='Paced'/>"));
        Agent agent = crowd.simulation.spawn("Paced");
        assertThat(turnsOf(agent, crowd, 5)).containsExactly(1, 4);

        agent.swap("Caller");
        assertThat(turnsOf(agent, crowd, 3)).containsExactly(1, 2, 3);

        agent.tickEvery(0.2);
        agent.swap("Paced");
        crowd.saveAndRestore();
        assertThat(turnsOf(agent, crowd, 6)).containsExactly(2, 4, 6);
    }

    @Test
    void aFaultInTheRateIsReportedAndTheAgentThinksInEveryTick() {
        Crowd crowd = new Crowd(paced("{distance(self, enemy)}"));

        assertThat(turnsOf(crowd.simulation.spawn("Paced"), crowd, 3)).containsExactly(1, 2, 3);
        assertThat(crowd.faults).singleElement().asString().contains("null", "Paced");
    }

    @Test
    void aRateThatIsNoDurationIsRefusedWhereItStands() {
        assertThatThrownBy(() -> new Crowd(paced("{word}"))).hasMessageContainingAll("test.wits.xml:13", "Duration");
        assertThatThrownBy(() -> new Crowd(paced("-1s"))).hasMessageContaining("test.wits.xml:13");
    }
}
