package dev.wits.schema.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobRulesTest {
    private static final String JOBS = """
            <Tree Name="Earn"><Parameter Name="amount" Type="Int"/><Sequence/></Tree>
            <Tree Name="Spend"><Parameter Name="Amount" Type="Float"/><Sequence/></Tree>
            <Tree Name="Sing"><Parameter Name="song" Type="String" Default=""/><Sequence/></Tree>
            """;

    private static Project check(String definitions) {
        Document file = Document.of("t", "<Wits>" + definitions + "\n" + JOBS + "</Wits>");
        return Project.check(List.of(file), Document.of("palette", "<Wits/>"));
    }

    private static List<String> problems(String definitions) {
        return check(definitions).problems().stream().map(Object::toString).toList();
    }

    /** Each has one Run with Amount, which only Earn reaches. Sing is given as a value too, and would not fit. */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        a default => <Tree Name='M'><Variable Name='j' Type='Behavior' Default='Earn'/><Variable Name='k' Type='Behavior' Default='Sing'/>RUN</Tree>
        Sets => <Tree Name='M'>J<Variable Name='other' Type='Behavior' Default='Sing'/><Variable Name='k' Type='Behavior'/><Sequence>RUN<Set Variable='j' Value='k'/><Set Variable='k' Value="j == other ? null : 'Earn'"/></Sequence></Tree>
        a list => <Tree Name='M'>J<Variable Name='all' Type='Behavior[]' Default='Earn'/><Variable Name='not' Type='Behavior[]' Default='Sing'/><Sequence><Set Variable='j' Value='(all - not)[0]'/>RUN</Sequence></Tree>
        an argument => <Tree Name='M'><Parameter Name='j' Type='Behavior'/><Parameter Name='k' Type='Behavior'/>RUN</Tree><Tree Name='N'><Run Behavior='M' j='Earn' k='Sing'/></Tree>
        a job's argument => <Tree Name='M'><Parameter Name='j' Type='Behavior'/>RUN</Tree><Tree Name='N'><Variable Name='m' Type='Behavior' Default='M'/><Variable Name='k' Type='Behavior' Default='Sing'/><Run Behavior='{m}' j='Earn'/></Tree>
        an output => <Tree Name='M'>J<Variable Name='k' Type='Behavior' Default='Sing'/><Sequence><Run Behavior='N' o='{j}'/><Run Behavior='N' o='{k}'/>RUN</Sequence></Tree><Tree Name='N'><Parameter Name='o' Type='Behavior' Direction='Out'/><Set Variable='o' Value="'Earn'"/></Tree>
        an archetype => BOARD<Tree Name='M' Blackboard='B'>RUN</Tree><Tree Name='N' Blackboard='B'><Sequence/></Tree><Archetype Name='A' Behavior='M'><Variant Name='V'><Set Variable='j' Value="'Earn'"/></Variant></Archetype><Archetype Name='O' Behavior='N'><Set Variable='j' Value="'Sing'"/></Archetype>
        an entity => <Tree Name='M'><Parameter Name='j' Type='Behavior'/><Parameter Name='k' Type='Behavior'/>RUN</Tree><Scenario Name='S'><Entity Name='e' Behavior='M' j='Earn' k='Sing'/></Scenario>
        a property => <PropertyType Name='trade' Type='Behavior'/><PropertyType Name='hobby' Type='Behavior'/><Tree Name='M'><Run Behavior='{self.trade}' Amount='5'/></Tree><Scenario Name='S'><Entity Name='e' Behavior='M' trade='Earn' hobby='Sing'/></Scenario>
        a sibling => BOARD<Tree Name='M' Blackboard='B'>RUN</Tree><Tree Name='N' Blackboard='B'><Set Variable='j' Value="'Earn'"/></Tree><Tree Name='Both'><Sequence><Run Behavior='N'/><Run Behavior='M'/></Sequence></Tree><Tree Name='Other' Blackboard='B'><Sequence><Run Behavior='N'/><Set Variable='j' Value="'Sing'"/></Sequence></Tree>
        the team => <Blackboard Name='B'><Variable Name='j' Type='Behavior' Scope='Team'/><Variable Name='k' Type='Behavior' Default='Sing'/></Blackboard><Tree Name='M' Blackboard='B'>RUN</Tree><Tree Name='N' Blackboard='B'><Set Variable='j' Value="'Earn'"/></Tree>
        an event => <EventType Name='order.work'><Parameter Name='j' Type='Behavior'/></EventType><EventType Name='party'><Parameter Name='j' Type='Behavior' Default='Sing'/></EventType><Tree Name='M'><Sequence><WaitFor Event='order'/><Run Behavior='{event.j}' Amount='5'/></Sequence></Tree><Tree Name='N'><Send Event='order.work' j='Earn'/></Tree>
        a fact => <FactType Name='todo'><Parameter Name='what' Type='Behavior'/><Parameter Name='fun' Type='Behavior'/></FactType><Tree Name='M'>J<Sequence><AddFact Fact='todo' what='Earn' fun='Sing'/><FindFact Fact='todo' whatInto='{j}'/>RUN</Sequence></Tree>
        a fact's value => <FactType Name='todo'><Parameter Name='what' Type='Behavior'/><Parameter Name='fun' Type='Behavior'/></FactType><Tree Name='M'><Sequence><AddFact Fact='todo' what='Earn' fun='Sing'/><Run Behavior="{findFact('todo').what}" Amount='5'/></Sequence></Tree>
        a set => BOARD<OptionSet Name='S' Blackboard='B'><Option Name='o'><Do>RUN</Do></Option></OptionSet><Utility Name='M' Blackboard='B'><Include Set='S'/><Option Name='p'><Do><Set Variable='j' Value="'Earn'"/></Do></Option></Utility><Tree Name='N' Blackboard='B'><Set Variable='j' Value="'Sing'"/></Tree>
        a loop => <Tree Name='M'>J<Variable Name='k' Type='Behavior' Default='Sing'/><ForEach In='Earn' Into='j'>RUN</ForEach></Tree>
        the game => <ActionType Name='Offer'><Parameter Name='What' Type='Behavior'/></ActionType><ActionType Name='Take'><Parameter Name='Into' Type='Behavior' Direction='Out'/></ActionType><Tree Name='M'>J<Variable Name='k' Type='Behavior' Default='Sing'/><Sequence><Action Type='Offer' What='Earn'/><Action Type='Take' Into='{j}'/>RUN</Sequence></Tree>
        """)
    void valuesAreFollowedThrough(String way, String definitions) {
        Project project = check(definitions
                .replace("RUN", "<Run Behavior='{j}' Amount='5'/>")
                .replace(">J<", "><Variable Name='j' Type='Behavior'/><")
                .replace("BOARD", "<Blackboard Name='B'><Variable Name='j' Type='Behavior'/></Blackboard>"));
        Element run = project.files()
                .get(0)
                .root()
                .orElseThrow()
                .descendants()
                .filter(element -> element.hasAttribute("Amount"))
                .findFirst()
                .orElseThrow();
        Jobs jobs = project.declarations().jobs();

        assertThat(project.problems()).as(way).isEmpty();
        assertThat(jobs.areKnownAt(run)).isTrue();
        assertThat(jobs.of(run)).map(job -> job.behavior().name()).containsExactly("Earn");
        assertThat(jobs.all()).map(job -> job.behavior().name()).contains("Sing");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        Earn, Spend => Amount='5' => ``
        Earn, Spend => Amount='2.5' => t:3:34: error: this may run Earn (given as a value at t:2:49), whose amount is an Int, and
        Earn, Sing => Amount='5' => t:3:34: error: this may run Sing (given as a value at t:2:49), which has no parameter 'amount'; add that Parameter
        Earn => Amuont='5' => which has no parameter 'Amuont'; did you mean 'amount'?
        Earn, Say => Amount='5' => this may run Say (given as a value at t:2:49), whose amount is a String, but this is an Int; give the parameter one type
        Earn, Tip => Amount='5' => this may run Tip (given as a value at t:2:49), whose amount must be from 0 to 3; change the argument
        Earn, Count => Amount='{n}' => ``
        Spend, Count => Amount='5' => this may run Count (given as a value at t:2:49), whose amount is an Int, and
        Pay => Amount='5' => t:3:1: error: this may run Pay (given as a value at t:2:49), which needs to; add to="..."
        Pay => `` => t:3:1: warning: this may run Pay (given as a value at t:2:49), which needs to
        `` => Amount='5' => error: no behaviour that is given as a Behavior value has a parameter for each
        """)
    void anArgumentMustSuitEveryJob(String jobs, String arguments, String problem) {
        String all = String.join("\n", problems("""
                <Tree Name='M'><Variable Name='n' Type='Int'/>
                <Variable Name='all' Type='Behavior[]' Default='%s'/>
                <Run Behavior='{all[0]}' %s/></Tree>
                <Tree Name='Say'><Parameter Name='amount' Type='String'/><Sequence/></Tree>
                <Tree Name='Tip'><Parameter Name='amount' Type='Int' Min='0' Max='3'/><Sequence/></Tree>
                <Tree Name='Count'><Parameter Name='amount' Type='Int' Direction='InOut'/><Sequence/></Tree>
                <Tree Name='Pay'><Parameter Name='amount' Type='Int' Default='1'/><Parameter Name='to' Type='Target' Required='true'/><Sequence/></Tree>
                """.formatted(jobs, arguments)));

        assertThat(all.lines()).hasSize(problem.isEmpty() ? 0 : 1);
        assertThat(all).contains(problem);
    }

    @Test
    void whereOnlyTheGameSetsTheVariableTheJobsAreThoseWithTheParameters() {
        Project project = check("""
                <Blackboard Name='B'><Variable Name='j' Type='Behavior'/><Variable Name='known' Type='Behavior[]' Default='Earn, Sing, Spend'/></Blackboard>
                <Tree Name='M' Blackboard='B'><Run Behavior='{j}'><Argument Name='amount'>5</Argument></Run></Tree>""");
        Element run = project.bodies().get("M").children().get(0).element();

        assertThat(project.problems()).isEmpty();
        assertThat(project.declarations().jobs().of(run).stream()
                        .map(job -> job.behavior().name())
                        .collect(Collectors.joining(" ")))
                .isEqualTo("Earn Spend");
    }
}
