package dev.wits.runtime.plan.htn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.Entity;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HtnTest {
    private static final String DEPOT = """
            <FactType Name='at'><Parameter Name='what' Type='String'/><Parameter Name='where' Type='String'/></FactType>
            <FactType Name='idle'><Parameter Name='truck' Type='String'/></FactType>
            <Htn Name='Plan'>
              <Variable Name='parcel' Type='String'/><Variable Name='truck' Type='String'/>
              <Variable Name='from' Type='String'/><Variable Name='to' Type='String'/><Variable Name='goal' Type='String'/>
              <Method Name='Both'><Branch><AnyOrder>
                <Task Method='Transport'><Set Variable='parcel' Value="'p1'"/><Set Variable='goal' Value="'l3'"/></Task>
                <Task Method='Transport'><Set Variable='parcel' Value="'p2'"/><Set Variable='goal' Value="'l4'"/></Task>
              </AnyOrder></Branch></Method>
              <Method Name='Transport'><Branch>
                <FindFact Fact='at' what='{parcel}' whereInto='{from}'/>
                <FindFact Fact='idle' truckInto='{truck}'/>
                <Log Message='reserve {truck};'/><RemoveFact Fact='idle' truck='{truck}'/>
                <Task Method='Move'><Set Variable='to' Value='from'/></Task>
                <Log Message='load {parcel} on {truck};'/><RemoveFact Fact='at' what='{parcel}'/>
                <Task Method='Move'><Set Variable='to' Value='goal'/></Task>
                <AddFact Fact='at' what='{parcel}' where='{goal}'/>
                <Task Method='Move'><Set Variable='to' Value="'home'"/></Task>
                <Log Message='free {truck};'/><AddFact Fact='idle' truck='{truck}'/>
              </Branch></Method>
              <Method Name='Move'><Branch>
                <FindFact Fact='at' what='{truck}' whereInto='{from}'/>
                <Log Message='move {truck} from {from} to {to};'/>
                <RemoveFact Fact='at' what='{truck}'/><AddFact Fact='at' what='{truck}' where='{to}'/>
              </Branch></Method>
            </Htn>""";

    private static Rig htn(String settings, String methods) {
        return Rig.of(
                "<Run Behavior='Plan'/>",
                "<Htn Name='Plan' Blackboard='Board' " + settings + "><Variable Name='k' Type='Int'/>" + methods
                        + "</Htn>");
    }

    @Test
    void twoTrucksDeliverTwoPackagesInTwelveSteps() {
        Rig rig = Rig.of("""
                <Sequence>
                  <AddFact Fact='at' what='p1' where='l1'/><AddFact Fact='at' what='p2' where='l2'/>
                  <AddFact Fact='at' what='t1' where='home'/><AddFact Fact='at' what='t2' where='home'/>
                  <AddFact Fact='idle' truck='t1'/><AddFact Fact='idle' truck='t2'/>
                  <Run Behavior='Plan'/>
                  <FindFact Fact='at' what='p2' where='l4'/>
                </Sequence>""", DEPOT);
        assertThat(rig.tick().split("; ?"))
                .containsExactly(
                        "reserve t1",
                        "move t1 from home to l1",
                        "load p1 on t1",
                        "move t1 from l1 to l3",
                        "move t1 from l3 to home",
                        "free t1",
                        "reserve t2",
                        "move t2 from home to l2",
                        "load p2 on t2",
                        "move t2 from l2 to l4",
                        "move t2 from l4 to home",
                        "free t2");
        assertThat(rig.agent.status()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void aLaterFailureGoesBackIntoAnEarlierTaskAndNothingImaginedStays() {
        Rig rig = htn("", """
                <Method Name='Root'><Branch><Task Method='Earn'/><Condition That='n == 2'/><Action Type='A'/></Branch></Method>
                <Method Name='Earn'>
                  <Branch><Log Message='one'/><Set Variable='n' Value='n + 1'/></Branch>
                  <Branch><Log Message='two with {n}'/><Set Variable='n' Value='n + 2'/></Branch>
                </Method>""");
        assertThat(rig.tick()).isEqualTo("two with 0 start:A");
    }

    @Test
    void eachFactIsTriedInTurn() {
        Rig rig = Rig.of(
                "<Sequence><AddFact Fact='coin' worth='1'/><AddFact Fact='coin' worth='5'/><AddFact Fact='coin' worth='7'/><Run Behavior='Plan'/></Sequence>",
                """
                <FactType Name='coin'><Parameter Name='worth' Type='Int'/></FactType>
                <Htn Name='Plan'><Variable Name='a' Type='Int'/><Variable Name='b' Type='Int'/><Method Name='Pay'><Branch>
                  <FindFact Fact='coin' worthInto='{a}'/><FindFact Fact='coin' worthInto='{b}' That='b != a'/>
                  <Condition That='a + b == 12'/><Log Message='{a} and {b}'/>
                </Branch></Method></Htn>""");
        assertThat(rig.tick()).isEqualTo("5 and 7");
    }

    @Test
    void unorderedTasksAreInterleavedIfNoPlainOrderWorks() {
        String step = "<Log When='n == %1$d' Message='%1$d'/><Set Variable='n' Value='n + 1'/>";
        Rig rig = htn(
                "",
                "<Method Name='Root'><Branch><AnyOrder><Task Method='Odd'/><Task Method='Even'/></AnyOrder><Log Message='end'/></Branch></Method>"
                        + "<Method Name='Odd'><Branch>" + step.formatted(1) + step.formatted(3) + "</Branch></Method>"
                        + "<Method Name='Even'><Branch>" + step.formatted(0) + step.formatted(2)
                        + "</Branch></Method>");
        assertThat(rig.tick()).isEqualTo("0 1 2 3 end");
    }

    @Test
    void aMethodCanCallItselfAndItsArgumentsEndWithIt() {
        Rig rig = htn("", """
                <Method Name='Count'>
                  <Branch When='k &lt; 3'><Task Method='Count'><Set Variable='k' Value='k + 1'/></Task><Log Message='{k}'/></Branch>
                  <Branch/>
                </Method>""");
        assertThat(rig.tick()).isEqualTo("2 1 0");
    }

    @Test
    void anEndlessSearchFailsAtItsBudgetSaysSoAndChangesNothing() {
        Rig rig = htn(
                "Budget='100000'",
                "<Method Name='Loop'><Branch><Set Variable='n' Value='n + 1'/><Task Method='Loop'/></Branch></Method>");
        assertThat(rig.results(2)).isEqualTo("FF");
        assertThat(rig.faults).singleElement().asString().contains("tried 100000 things, which is its Budget");
        assertThat(rig.library.intKey("Board", "n").get(rig.agent)).isZero();
    }

    @Test
    void withNoPlanItFails() {
        assertThat(htn("", "<Method Name='Root'><Branch When='flag'/></Method>").results(1))
                .isEqualTo("F");
    }

    @Test
    void aBetterPlanTakesOverAtTheSetRateAndTheSameOneDoesNotRestart() {
        Rig rig = htn(
                        "Replan='2s'",
                        "<Method Name='Root'><Branch When='flag'><Action Type='A'/></Branch><Branch><Action Type='B'/><Action Type='C'/></Branch></Method>")
                .returns("B", Status.SUCCESS);
        assertThat(rig.ticks(3)).containsExactly("start:B success:B start:C", "", "");
        assertThat(rig.flag(true).ticks(2)).containsExactly("", "abort:C start:A");
    }

    @Test
    void continueKeepsARunningPlanFromLaterBranchesButNotFromEarlierOnes() {
        Rig rig = htn("Replan='0s'", """
                <Method Name='Root'>
                  <Branch When='n == 1'><Action Type='A'/></Branch>
                  <Branch><Continue/></Branch>
                  <Branch When='flag'><Action Type='B'/></Branch>
                  <Branch><Action Type='C'/></Branch>
                </Method>""");
        assertThat(List.of(rig.tick(), rig.flag(true).tick(), rig.n(1).tick()))
                .containsExactly("start:C", "", "abort:C start:A");
    }

    @Test
    void aStepThatFailsIsLeftOutOfTheNextPlan() {
        Rig rig = htn(
                        "",
                        "<Method Name='Root'><Branch><Action Type='A'/></Branch><Branch><Action Type='B'/></Branch></Method>")
                .returns("A", Status.FAILURE)
                .returns("B", Status.RUNNING, Status.FAILURE);
        assertThat(rig.ticks(2)).containsExactly("start:A failure:A start:B", "failure:B");
        assertThat(rig.agent.status()).isEqualTo(Status.FAILURE);
    }

    @Test
    void aPlanItsArgumentsAndFactsSurviveASaveAndAReload() {
        String definitions = """
                <FactType Name='foe' Scope='Team'><Parameter Name='who' Type='Target'/></FactType>
                <Htn Name='Plan' Blackboard='Board'><Variable Name='who' Type='Target'/><Method Name='Root'><Branch When='!flag'>
                  <FindFact Fact='foe' whoInto='{who}'/><Set Variable='flag' Value='true'/>
                  <Wait Duration='2s'/><Log Message='{who.name}'/><Sequence><FindFact Fact='foe'/><Log Message='known'/></Sequence>
                </Branch></Method></Htn>""";
        String root = "<Sequence><AddFact Fact='foe' who='{self}'/><Run Behavior='Plan'/></Sequence>";
        Rig before = Rig.of(root, definitions);
        before.tick();
        Rig after = Rig.of(root, definitions.replace("</Method>", "<Branch/></Method>"));
        Simulation restored = after.library.simulate(World.EMPTY, 1);
        List<String> log = new ArrayList<>();
        restored.onLog((agent, line) -> log.add(line));
        assertThat(restored.restore(before.simulation.save(), (id, name) -> new Rig.Person(name, "Red", 0, 0)))
                .isEmpty();
        restored.tick(1);
        assertThat(after.library.reread().adopt(restored)).isEmpty();
        restored.tick(1);
        assertThat(log).containsExactly("ann", "known");
    }

    @Test
    void aFactGoesWithItsEntity() {
        Rig rig = Rig.of(
                "<Sequence><AlwaysSucceed><Once><AddFact Fact='seen' who=\"{entity('bob')}\"/></Once></AlwaysSucceed><FindFact Fact='seen'/></Sequence>",
                "<FactType Name='seen'><Parameter Name='who' Type='Target'/></FactType>");
        Entity bob = rig.simulation.add(new Rig.Person("bob", "", 0, 0));
        assertThat(rig.results(1)).isEqualTo("S");
        rig.simulation.remove(bob);
        assertThat(rig.results(1)).isEqualTo("F");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Method Name='Go'><Branch><Task Method='Og'/></Branch></Method>           | there is no method 'Og'
            <Method Name='Go'><Wait Duration='1s'/><Branch/></Method>                 | move it into a <Branch>
            <Method Name='Go'/>                                                       | needs a <Branch>
            <Branch/><Method Name='Go'><Branch/></Method>                             | move it into a <Method>
            <Method Name='Go'><Branch><Sequence><Task Method='Go'/></Sequence></Branch></Method> | <Task> cannot stand in <Sequence>
            <Method Name='Go'><Branch/></Method><Method Name='Go'><Branch/></Method>  | a method of this name is on line
            <Method Name='Go'><Branch><Task Method='Go'><Set Variable='n' Value='1'/></Task></Branch></Method> | the planner's own variables
            <Method Name='Go'><Branch><FindFact Fact='ghost'/></Branch></Method>      | no kind of fact 'ghost'
            """)
    void aMisshapenPlannerIsRefusedWithARemedy(String methods, String why) {
        assertThatThrownBy(() -> htn("", methods))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining(why);
    }
}
