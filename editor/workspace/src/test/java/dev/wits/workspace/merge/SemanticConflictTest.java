package dev.wits.workspace.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SemanticConflictTest {
    private static final Document PALETTE = Document.of("palette", "<Wits/>");

    /** Each comment is a place for an addition. */
    private static final String BASE = """
            <Wits>
              <Enum Name='Mood' Values='Calm, Angry'/>
              <ActionType Name='Go'><Parameter Name='Where' Type='String'/></ActionType>
              <Blackboard Name='B'>
                <Variable Name='health' Type='Int'/>
                <Variable Name='mood' Type='Mood'/><!--variable-->
              </Blackboard>
              <Tree Name='Helper'><Parameter Name='pace' Type='Int' Default='1'/><Wait Duration='1s'/></Tree>
              <Tree Name='T' Blackboard='B'>
                <Variable Name='local' Type='Int'/>
                <Sequence><Send Event='Alarm'/><Set Variable='health' Value='1'/><!--node--></Sequence>
              </Tree>
              <Machine Name='M'><State Name='Idle'><!--transition--></State><State Name='Busy'/></Machine>
              <Scenario Name='S'>
                <Entity Name='Big Boss'/><Marker Name='wall' X='1'/><Marker Name='wall' X='2'/><!--marker-->
              </Scenario><!--definition-->
            </Wits>
            """;

    private static String adding(String place, String xml) {
        return BASE.replace("<!--" + place + "-->", xml + "<!--" + place + "-->");
    }

    private static List<Merge> bothWays(String one, String other) {
        Document base = Document.of("file", BASE);
        Document first = Document.of("file", one);
        Document second = Document.of("file", other);
        assertThat(Project.check(List.of(first), PALETTE).problems()).noneMatch(Finding::isError);
        assertThat(Project.check(List.of(second), PALETTE).problems()).noneMatch(Finding::isError);
        return List.of(Merge.checked(base, first, second, PALETTE), Merge.checked(base, second, first, PALETTE));
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            health   | node       | <Condition That='health > 3'/>
            health   | node       | <Log Message='{health}'/>
            local    | node       | <Script>local += 1</Script>
            Helper   | node       | <Run Behavior='Helper'/>
            pace     | node       | <Run Behavior='Helper' pace='2'/>
            Where    | node       | <Action Type='Go' Where='home'/>
            Busy     | transition | <Transition Event='Go' To='Busy'/>
            Alarm    | transition | <Transition Event='Alarm' To='Busy'/>
            Angry    | node       | <Set Variable='mood' Value='Mood.Angry'/>
            Big Boss | node       | <Action Type='Go' Where='Big Boss'/>
            wall     | node       | <Action Type='Go' Where='wall'/>
            wall     | marker     | <Marker Name='wall' X='3'/>
            """)
    void aNewUseOfWhatTheOtherSideRenamedConflicts(String name, String place, String use) {
        for (Merge merge : bothWays(BASE.replace(name, "other"), adding(place, use))) {
            assertThat(merge.isClean()).isFalse();
            assertThat(merge.result().text())
                    .contains("<Conflict", "renamed to other", use.replaceAll("^<\\w+>?|/>$|</.*", ""));
        }
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            health | node       | <Log Message='health is fine'/>
            health | node       | <Wait Name='health' Duration='1s'/>
            local  | definition | <Tree Name='U'><Variable Name='local' Type='Int'/><Script>local = 1</Script></Tree>
            Busy   | node       | <Action Type='Go' Where='Busy'/>
            """)
    void theSameWordWithAnotherMeaningMerges(String name, String place, String addition) {
        assertThat(bothWays(BASE.replace(name, "other"), adding(place, addition)))
                .allMatch(Merge::isClean);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            variable   | <Variable Name='v' Type='Int'/> | variable | <Variable Name='v' Type='Int' Default='5'/>
            definition | <Machine Name='N'><State Name='a'/></Machine> | definition | <Machine Name='N'><State Name='b'/></Machine>
            definition | <Blackboard Name='N'/> | definition | <Tree Name='N'><Wait Duration='1s'/></Tree>
            marker     | <Marker Name='new' X='1'/> | marker | <Marker Name='new' X='2'/>
            """)
    void twoThingsWithOneNewNameConflict(String place, String one, String otherPlace, String other) {
        assertThat(bothWays(adding(place, one), adding(otherPlace, other))).noneMatch(Merge::isClean);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <State Name='Busy'/> | "" | transition | <Transition Event='Go' To='Busy'/>
            'local' Type='Int' | 'local' Type='Bool' | node | <Set Variable='local' Value='local + 1'/>
            """)
    void aNewUseOfWhatTheOtherSideDeletedOrChangedConflicts(String old, String now, String place, String use) {
        assertThat(bothWays(BASE.replace(old, now), adding(place, use))).noneMatch(Merge::isClean);
    }
}
