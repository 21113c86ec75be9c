package dev.wits.schema.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanRulesTest {
    private static final String GETS_GOLD = "<Step><Effects><Set Variable='gold' Value='true'/></Effects></Step>";

    private static List<Finding> problemsOf(String kind, String content) {
        String file = """
                <Wits>
                  <Blackboard Name="Mind"><Variable Name="gold" Type="Bool"/><Variable Name="out" Type="Bool"/></Blackboard>
                  <FactType Name="loot"/><%s Name="Thief" Blackboard="Mind">%s</%s>
                </Wits>""".formatted(kind, content, kind);
        return Project.check(List.of(Document.of("thief", file)), Document.of("palette", "<Wits/>"))
                .problems();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Htn  | <Method Name='A'/> | error | needs a <Branch>
            Htn  | <Method Name='A'><Branch/></Method><Method Name='A'><Branch/></Method> | error | rename one
            Htn  | <Method Name='Rob'><Branch><Task Method='Robb'/></Branch></Method> | error | 'Rob'
            Htn  | <Method Name='A'><Branch/><Wait Duration='1s'/></Method> | error | move it into a <Branch>
            Htn  | <Method Name='A'><Branch><Continue/></Branch></Method> | warning | give it a Replan
            Goap | <Step/> | error | needs a <Goal>
            Goap | <Goal That='gold'/> | warning | can have no plan
            """)
    void aSlipIsNamed(String kind, String content, String severity, String advice) {
        assertThat(problemsOf(kind, content)).singleElement().asString().contains("thief:3:", severity, advice);
    }

    @Test
    void aChangeThatAGoalNeedsBelongsInTheEffects() {
        String leave = "<Step><Sequence><Set Variable='out' Value='true'/></Sequence></Step>";

        assertThat(problemsOf("Goap", "<Goal That='gold &amp;&amp; out'/>" + GETS_GOLD + leave))
                .singleElement()
                .asString()
                .contains("warning", "'out'", "move it into the step's <Effects>");
    }

    @Test
    void aGoalMayReadWhatOnlyOthersChange() {
        assertThat(problemsOf("Goap", "<Goal That='gold &amp;&amp; out'/>" + GETS_GOLD))
                .isEmpty();
    }

    @Test
    void aGoalMayRestOnFactsThatEffectsChange() {
        String goal = "<Goal That=\"hasFact('loot')\"/>";

        assertThat(problemsOf("Goap", goal + "<Step><Effects><AddFact Fact='loot'/></Effects></Step>"))
                .isEmpty();
        assertThat(problemsOf("Goap", goal + "<Step><AddFact Fact='loot'/></Step>")
                        .toString())
                .contains("can have no plan", "the facts of 'loot', but the planner cannot foresee this");
    }
}
