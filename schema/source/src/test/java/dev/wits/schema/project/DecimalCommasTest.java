package dev.wits.schema.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalCommasTest {
    private static List<Finding> problems(String definitions) {
        Document file = Document.of("a", "<Wits>" + definitions + "</Wits>");
        return Project.check(List.of(file), Document.of("palette", "<Wits/>")).problems();
    }

    private static List<Finding> problemsOfArgument(String type, String value) {
        return problems("""
                <FunctionType Name="noise" Type="Float">
                  <Parameter Name="Size" Type="Float" Required="true"/><Parameter Name="Seed" Type="Float"/>
                </FunctionType>
                <ActionType Name="Use"><Parameter Name="It" Type="%s"/></ActionType>
                <Tree Name="T"><Action Type="Use" It="%s"/></Tree>""".formatted(type, value));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Vector     | 1,5, 2                          | 1.5, 2                          | 1, 5, 2
            Vector     | (-1, -2,25)                     | (-1, -2.25)                     | (-1, -2, 25)
            Vector     | 1,05,2                          | 1.05,2                          | 1, 05,2
            Target     | 1,5 , 2                         | 1.5 , 2                         | 1, 5 , 2
            Vector[]   | 0,0; 1,5, 2                     | 0,0; 1.5, 2                     | 0,0; 1, 5, 2
            Float[]    | 0,5, 1,5                        | 0.5, 1.5                        | 0, 5, 1, 5
            Float[]    | 1,5                             | 1.5                             | 1, 5
            Duration[] | 1,5s, 2s                        | 1.5s, 2s                        | 1, 5s, 2s
            Vector     | {vector(1,5, 2)}                | {vector(1.5, 2)}                | {vector(1, 5, 2)}
            Vector     | {vector(1,5) + vector(2, -3,5)} | {vector(1,5) + vector(2, -3.5)} | {vector(1,5) + vector(2, -3, 5)}
            Float[]    | {[1,5, 2.5]}                    | {[1.5, 2.5]}                    | {[1, 5, 2.5]}
            Float      | {noise(0,5)}                    | {noise(0.5)}                    | {noise(0, 5)}
            """)
    void aValueThatReadsBothWaysIsAWarningWithBothSpellings(String type, String value, String decimal, String apart) {
        assertThat(problemsOfArgument(type, value)).singleElement().satisfies(problem -> {
            assertThat(problem.isError()).isFalse();
            assertThat(problem.message()).contains("write " + decimal + " for a decimal, or " + apart + " for");
            assertThat(problem.location()
                            .source()
                            .text()
                            .charAt(problem.location().offset()))
                    .isEqualTo(',');
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Vector   | 1,5
            Vector   | 1,2,3
            Vector   | 1,-2,3
            Vector   | 1, 5, 2
            Vector   | 1.5,2, 3
            Vector[] | 1,5; 2,5
            Float[]  | 1,2,3,4
            Int[]    | 1,5, 2
            Int[]    | {[1,5, 2]}
            String   | 1,5, 2
            String   | {'vector(1,5, 2)'}
            Float    | {max(1,5)}
            Float    | {clamp(time, 0,5)}
            Vector   | {vector(1,2,3)}
            """)
    void aValueThatReadsOneWayIsFine(String type, String value) {
        assertThat(problemsOfArgument(type, value)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Vector   | 1,5, 2,5            | 1.5, 2.5
            Vector   | 1,5 2,5             | 1.5 2.5
            Vector   | 1,5; 2,5            | 1.5, 2.5
            Float[]  | 1,5; 2,5            | 1.5, 2.5
            Duration | 0,5s..1,5s          | 0.5s..1.5s
            Float    | {max(0,5, time)}    | {max(0.5, time)}
            Vector   | {vector(1,5, 2,5)}  | {vector(1.5, 2.5)}
            """)
    void aValueThatReadsOnlyWithPointsIsAnErrorThatSpellsIt(String type, String value, String right) {
        assertThat(problemsOfArgument(type, value)).singleElement().satisfies(problem -> {
            assertThat(problem.isError()).isTrue();
            assertThat(problem.message()).endsWith("has a decimal comma; write " + right);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "Blackboard,Variable,",
        "Tree,Variable,<AlwaysFail/>",
        "Tree,Parameter,<AlwaysFail/>",
        "ActionType,Parameter,"
    })
    void aDefaultIsCheckedToo(String owner, String declaration, String body) {
        assertThat(problems("<%1$s Name='B'><%2$s Name='home' Type='Vector' Default='1,5, 2'/>%3$s</%1$s>"
                        .formatted(owner, declaration, Objects.toString(body, ""))))
                .singleElement()
                .asString()
                .contains("warning:", "write 1.5, 2 for a decimal, or 1, 5, 2 for");
    }

    @Test
    void messagesAndAnswersAreCheckedToo() {
        assertThat(problems("""
                        <Tree Name="T"><Log Message="1,5, 2 is {vector(3,5, 2)}"/></Tree>
                        <Test Name="t" Behavior="T">
                          <Answer About="Markers" Gives="1,1 | 0,0; 4,5, 2 @ 90"/><Tick/><Expect Status="Success"/>
                        </Test>"""))
                .satisfiesExactly(
                        log -> assertThat(log.message()).contains("write 1,5, 2 is {vector(3.5, 2)}"),
                        answer -> assertThat(answer.message()).contains("write 1,1 | 0,0; 4.5, 2 @ 90"));
    }
}
