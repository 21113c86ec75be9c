package dev.wits.schema.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingRulesTest {
    private static final String OTHERS = """
            <Blackboard Name="Mind"><Variable Name="ore" Type="Int"/><Variable Name="done" Type="Bool"/></Blackboard>
            <ActionType Name="Dig"/><ActionType Name="See" Endless="true"/>
            <ActionType Name="Patrol" EndlessWith="Loop"><Parameter Name="Loop" Type="Bool"/></ActionType>
            <ActionType Name="Count"><Parameter Name="Into" Type="Int" Direction="Out"/></ActionType>
            <Tree Name="Short"><Action Type="Dig"/></Tree>
            <Tree Name="Forever"><Repeat><Action Type="Dig"/></Repeat></Tree>
            <Tree Name="Finish" Blackboard="Mind"><Set Variable="done" Value="true"/></Tree>
            <Tree Name="Glance"><Sensors><Action Type="See"/></Sensors><Chance/></Tree>
            <Tree Name="Quick"><Sensors><Action Type="Dig"/></Sensors><Chance/></Tree>
            <Machine Name="Moods"><State Name="Calm"/></Machine>
            """;

    private static List<Finding> problemsOf(String kind, String content) {
        String file =
                "<Wits>\n<%s Name='Main' Blackboard='Mind'>%s</%s>\n%s</Wits>".formatted(kind, content, kind, OTHERS);
        return Project.check(List.of(Document.of("main", file)), Document.of("palette", "<Wits/>"))
                .problems();
    }

    private static List<Finding> problemsOfState(String work, String more) {
        return problemsOf(
                "Machine",
                "<State Name='A'><Do>" + work + "</Do>" + (more == null ? "" : more) + "</State><State Name='B'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            succeed | <Action Type='Dig'/> |
            succeed | <Set Variable='ore' Value='ore + 1'/> | <Transition When='ore >= 3' To='B'/>
            succeed | <Run Behavior='Short'/> | <Transition Event='noise' To='B'/>
            succeed | <Action Type='Patrol'/> | <Transition On='Failure' To='B'/>
            succeed | <Repeat Count='2'><Action Type='Dig'/></Repeat> |
            succeed | <Parallel Succeed='Any'><Action Type='See'/><Action Type='Dig'/></Parallel> |
            fail    | <Sequence><Condition That='done'/><Action Type='Dig'/></Sequence> | <Transition On='Success' To='B'/>
            fail    | <Timeout Duration='1s'><Action Type='See'/></Timeout> |
            """)
    void workThatCanEndWithNothingToFollowGetsAWarning(String ending, String work, String more) {
        assertThat(problemsOfState(work, more))
                .singleElement()
                .asString()
                .contains("main:2:", "warning: the work of 'A' can " + ending, "Repeat=\"true\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Action Type='Dig'/> | <Transition On='Success' To='B'/>
            <Action Type='Dig'/> | <Transition After='2s' To='B'/>
            <Action Type='Dig'/> | <Transition When='timeInState > 2' To='B'/>
            <Action Type='Dig'/> | <State Name='Inner'/>
            <Action Type='See'/> |
            <Action Type='Patrol' Loop='true'/> |
            <Action Type='Patrol' Loop='{done}'/> |
            <Action Type='See' While='!done'/> | <Transition When='done' To='B'/>
            <Run Behavior='Forever'/> |
            <Run Behavior='Moods'/> |
            <Run Behavior='Finish'/> | <Transition When='done' To='B'/>
            <Send Event='dug.deep'/> | <Transition Event='dug' To='B'/>
            <Parallel><Action Type='See'/><Action Type='Dig'/></Parallel> |
            <Selector><Chance/><Action Type='Dig'/></Selector> | <Transition On='Success' To='B'/>
            <Choose><Action Type='Dig' When='done'/><Action Type='Dig'/></Choose> | <Transition On='Success' To='B'/>
            """)
    void workThatGoesOnOrIsFollowedGetsNone(String work, String more) {
        assertThat(problemsOfState(work, more)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Machine | <State Name='A'><Do Repeat='true'><Action Type='Dig'/></Do></State>
            Machine | <State Name='A'><Do Repeat='false'><Action Type='Dig'/></Do></State>
            Machine | <State Name='A'><OnEnter><Run Behavior='Quick'/></OnEnter></State>
            Tree    | <Sequence><Action Type='Dig'/><Action Type='See'/></Sequence>
            Tree    | <Sequence><Timeout Duration='1s'><Action Type='Dig'/></Timeout><Action Type='Patrol'/><Chance/></Sequence>
            Tree    | <Sequence Reactive='true'><Run Behavior='Quick'/><Action Type='Dig'/></Sequence>
            Htn     | <Sensors><Action Type='Count' Into='{ore}'/></Sensors><Method Name='A'><Branch/></Method>
            """)
    void norDoTheseShapes(String kind, String content) {
        assertThat(problemsOf(kind, content)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Tree    | <Sequence><Action Type='See'/><Action Type='Dig'/></Sequence> | warning | never gets to Dig; move it into <Sensors>
            Tree    | <Run Behavior='Glance'/> | warning | stops its sensor See at once
            Tree    | <Sensors/><Sensors/><Chance/> | error | move these nodes into the first
            Tree    | <Sensors><Chance/></Sensors> | error | needs a node inside it
            Tree    | <Sequence><Sensors/></Sequence> | error | move it to the top of its behaviour, or into a state
            Tree    | <Sensors><Run Behavior='Main'/></Sensors><Chance/> | error | in a cycle
            Utility | <Option Name='A'><Do Repeat='true'><Chance/></Do></Option> | error | put the work in a <Repeat>
            Htn     | <Variable Name='own' Type='Int'/><Sensors><Action Type='Count' Into='{own}'/></Sensors><Method Name='A'><Branch/></Method> | error | to a blackboard
            Htn     | <Variable Name='own' Type='Int'/><Sensors><Set Variable='own' Value='1'/></Sensors><Method Name='A'><Branch/></Method> | error | to a blackboard
            """)
    void aMisuseIsNamedWithItsRemedy(String kind, String content, String severity, String advice) {
        assertThat(problemsOf(kind, content)).singleElement().asString().contains("main:2:", severity, advice);
    }
}
