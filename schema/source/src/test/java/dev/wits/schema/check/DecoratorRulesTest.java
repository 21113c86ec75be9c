package dev.wits.schema.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks of {@code ForEach}, {@code Resumable} and {@code Sensors}. § stands for a child that lasts. */
class DecoratorRulesTest {
    private static List<Finding> problemsOf(String node) {
        String file = """
                <Wits><Enum Name="Mood" Values="Calm, Angry"/><Tree Name="Count"><Parameter Name="given" Type="Int" Default="1"/>
                  <Variable Name="coins" Type="Int[]"/><Variable Name="coin" Type="Int"/><Variable Name="foe" Type="Target"/>
                  <Variable Name="mood" Type="Mood"/><Variable Name="job" Type="Behavior"/><Variable Name="spot" Type="Vector"/>
                  %s
                </Tree><Tree Name="Chore"><Resumable><Wait Duration="1s"/></Resumable></Tree></Wits>""".formatted(node.replace("§", "<Wait Duration='1s'/>"));
        return Project.check(List.of(Document.of("count", file)), Document.of("palette", "<Wits/>"))
                .problems();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <ForEach Into='coin'>§</ForEach>                                   | error | give it a list as In, or a <Target>
            <ForEach In='{coins}'>§</ForEach>                                  | error | add Into=
            <ForEach In='{coins}' Into='coin'/>                                | error | needs a node inside it
            <ForEach In='1, 2' Into='foe'><Target Type='EntityPicker'/>§</ForEach> | error | both In and a <Target>; keep one
            <ForEach In='{coins}' Into='foe'>§</ForEach>                       | error | each item is an Int; use an Int variable
            <ForEach In='{[1.5]}' Into='coin'>§</ForEach>                      | error | use a Float variable
            <ForEach Into='spot'><Target Type='PositionPicker'/>§</ForEach>    | error | use a Target variable
            <ForEach In='{coins}' Into='coins'>§</ForEach>                     | error | one item at a time
            <ForEach In='{coins}' Into='coim'>§</ForEach>                      | error | 'coin'
            <ForEach In='{coins}' Into='given'>§</ForEach>                     | error | given
            <ForEach In='{coin}' Into='coin'>§</ForEach>                       | error | an Int[] is needed
            <ForEach In='coins' Into='coin'>§</ForEach>                        | error | write {coins}
            <ForEach In='Calm, Angy' Into='mood'>§</ForEach>                   | error | 'Angry'
            <ForEach In='Cont' Into='job'>§</ForEach>                          | error | 'Count'
            <ForEach Into='foe'><Target Type='Self'/>§</ForEach>               | warning | at most one item
            <ForEach In='1' Into='coin'><Resumable>§</Resumable></ForEach>     | warning | move the Resumable around the ForEach
            <ForEach In='1' Into='coin'><Run Behavior='Chore'/></ForEach>      | warning | put the ForEach in a Resumable
            <ForEach In='1' Into='coin' When='coin > 0'>§</ForEach>            | warning | move it to the child
            <ForEach In='1' Into='coin'><ForEach In='2' Into='coin'>§</ForEach></ForEach> | warning | use another variable
            <Variable Name='jobs' Type='Behavior[]' Default='Chore, Cont'/>§   | error | 'Count'
            <Sequence Resumable='true'>§</Sequence>                            | error | put this node inside a <Resumable>
            <Sensors While='true'>§</Sensors>§                                 | error | on each node inside
            <Sensors><WaitFor Event='hit'/><Log Message='ow'/></Sensors>§      | warning | put both in a <Sequence>
            <Resumable/>                                                       | error | needs a node inside it
            <Resumable><Chance/></Resumable>                                   | warning | nothing to resume
            <Chance><OnExit><ForEach In='1' Into='coin'>§</ForEach></OnExit></Chance> | error | only instant nodes
            """)
    void aSlipIsNamedOnce(String node, String severity, String advice) {
        assertThat(problemsOf(node)).singleElement().asString().contains("count:4:", severity, advice);
    }

    @Test
    void quotesAreNotOfferedForAVariableThatIsWrittenTo() {
        assertThat(problemsOf("<ForEach In='1' Into='unheard'>§</ForEach>"))
                .singleElement()
                .asString()
                .endsWith("declare it in the blackboard");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<ForEach In='{coins}' Into='{coin}'>§</ForEach>",
                "<ForEach In='Calm, Angry' Into='mood'>§</ForEach>",
                "<Resumable><ForEach In='1' Into='coin'><Retry><Timeout Duration='1s'><Resumable>§</Resumable></Timeout></Retry></ForEach></Resumable>",
                "<Resumable><ForEach In='1' Into='coin'><Run Behavior='Chore'/></ForEach></Resumable>",
                "<Resumable><Script>Status.RUNNING</Script></Resumable>"
            })
    void theseAreFine(String node) {
        assertThat(problemsOf(node)).isEmpty();
    }
}
