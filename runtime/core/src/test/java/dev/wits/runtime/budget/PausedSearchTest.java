package dev.wits.runtime.budget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FrameBudget;
import dev.wits.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PausedSearchTest {
    /** Each of these tries some hundreds of things before it finds its plan. */
    private static final String PLANNERS = """
            <FactType Name='coin'><Parameter Name='worth' Type='Int'/></FactType>
            <Htn Name='Pays' Blackboard='Board' Budget='100000'>
              <Variable Name='worth' Type='Int'/>
              <Method Name='Shop'>
                <Branch>
                  <AddFact Fact='coin' worth='1'/><AddFact Fact='coin' worth='3'/><AddFact Fact='coin' worth='7'/>
                  <AnyOrder><Task Method='Pay'/><Task Method='Pay'/><Task Method='Pay'/></AnyOrder>
                  <Task Method='Pay'/>
                  <Condition That='total == 18'/>
                </Branch>
              </Method>
              <Method Name='Pay'>
                <Branch>
                  <FindFact Fact='coin' worthInto='{worth}'/>
                  <Log Message='pay {worth}'/>
                  <Set Variable='total' Value='total + worth'/>
                </Branch>
              </Method>
            </Htn>
            <Goap Name='Builds' Blackboard='Board' Budget='60'>
              <Goal Name='Hoard' That='total > 1000' Relevance='2'/>
              <Goal Name='Build' That='total == 18 &amp;&amp; n == 2'/>
              <Step Name='Chop' When='n == 2'><Log Message='chop'/><Effects><Set Variable='total' Value='total + 1'/></Effects></Step>
              <Step Name='Saw' When='n == 2' Cost='2'><Log Message='saw'/><Effects><Set Variable='total' Value='total + 4'/></Effects></Step>
              <Step Name='Hire' When='n &lt; 2'><Log Message='hire'/><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>
            </Goap>
            <Goap Name='Collects' Blackboard='Board'>
              <Goal That="countFacts('coin') == 5"/>
              <Step Name='Earn'><Log Message='earn'/><Effects><AddFact Fact='coin' worth="{countFacts('coin')}"/></Effects></Step>
              <Step Name='Find'><Log Message='find'/><Effects><AddFact Fact='coin' worth='9'/></Effects></Step>
              <Step Name='Beg'><Log Message='beg'/><Effects><AddFact Fact='coin' worth='8'/></Effects></Step>
              <Step Name='Win'><Log Message='win'/><Effects><AddFact Fact='coin' worth='7'/></Effects></Step>
            </Goap>
            <Goap Name='Works' Blackboard='Board' Replan='0.1s'>
              <Goal Name='Stock' That='total >= 100' When='flag' Relevance='2'/>
              <Goal Name='Rest' That='n > 0'/>
              <Step Name='Add'><Effects><Set Variable='total' Value='total + 1'/></Effects></Step>
              <Step Name='Nap'><Action Type='Think'/><Effects><Set Variable='n' Value='1'/></Effects></Step>
            </Goap>
            <Htn Name='Recurs' Budget='300'>
              <Method Name='Again'><Branch><Task Method='Again'/></Branch></Method>
            </Htn>""";

    private record Outcome(int ticks, List<String> log, List<String> faults) {}

    private static int total(Crowd crowd) {
        return crowd.library
                .intKey("Board", "total")
                .get(crowd.simulation.agents().get(0));
    }

    private static Outcome play(String behavior, int units, Consumer<Crowd> betweenTicks) {
        Crowd crowd = new Crowd(PLANNERS);
        if (units > 0) {
            crowd.simulation.budget().limitWork(units);
        }
        crowd.simulation.spawn(behavior);
        int ticks = 1;
        for (crowd.tick(0.1); crowd.simulation.agents().get(0).status() == Status.RUNNING; ticks++) {
            assertThat(total(crowd)).as("what it imagines does not show").isZero();
            assertThat(ticks).isLessThan(500);
            betweenTicks.accept(crowd);
            crowd.tick(0.1);
        }
        return new Outcome(ticks, crowd.log, crowd.faults);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pays", "Builds", "Collects", "Recurs"})
    void aLongSearchIsSpreadOverTicksAndSavesAndReloadsAndEndsAsItWouldHave(String behavior) {
        Outcome atOnce = play(behavior, 0, crowd -> {});
        Outcome spread = play(behavior, 1, crowd -> {});

        assertThat(atOnce.ticks()).isOne();
        assertThat(atOnce.log().size() + atOnce.faults().size()).isPositive();
        assertThat(spread.ticks()).isGreaterThan(6);
        assertThat(spread).isEqualTo(new Outcome(spread.ticks(), atOnce.log(), atOnce.faults()));
        assertThat(play(behavior, 1, Crowd::saveAndRestore)).isEqualTo(spread);
        assertThat(play(behavior, 1, crowd -> crowd.library.reread().adopt(crowd.simulation)))
                .isEqualTo(spread);
        assertThat(play(behavior, 2000, crowd -> {}).ticks()).isBetween(2, spread.ticks() - 1);
    }

    @Test
    void aSearchBeginsAgainInAPlannerThatHasOtherParts() {
        Crowd before = new Crowd(PLANNERS);
        before.simulation.budget().limitWork(1);
        before.simulation.spawn("Builds");
        before.frames(3);

        Crowd after = new Crowd(PLANNERS.replaceFirst("<Step Name='Chop'.*", "").replace("total == 18", "total == 8"));
        assertThat(after.simulation.restore(before.simulation.save(), (id, name) -> null))
                .isEmpty();
        after.frames(40);
        assertThat(after.log).startsWith("hire", "hire", "saw", "saw");
    }

    @Test
    void theRunningStepGoesOnWhileABetterPlanIsSought() {
        Crowd crowd = new Crowd(PLANNERS);
        crowd.simulation.budget().limitWork(1);
        Agent agent = crowd.simulation.spawn("Works");
        crowd.tick(0.1);
        agent.set(crowd.library.boolKey("Board", "flag"), true);

        List<Integer> naps = new ArrayList<>();
        while (total(crowd) == 0 && naps.size() < 100) {
            naps.add(crowd.tick(0.1).size());
        }
        assertThat(naps).containsExactly(1, 1, 1, 1, 1, 1, 1, 0);
        assertThat(total(crowd)).isEqualTo(100);
    }

    @Test
    void aSearchLeavesMostOfTheFrameToOthers() {
        Crowd crowd = new Crowd(PLANNERS);
        crowd.simulation.budget().limitWork(100 * FrameBudget.TURN);
        crowd.simulation.spawn("Recurs");
        crowd.spawn("Plain", 100);

        assertThat(crowd.tick(0.1)).hasSizeBetween(55, 75);
    }
}
