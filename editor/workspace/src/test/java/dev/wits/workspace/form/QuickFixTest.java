package dev.wits.workspace.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.workspace.edit.Address;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickFixTest {
    private static Sample mended(Sample sample, String label) {
        List<QuickFix> fixes = QuickFix.allFor(sample.problem(), sample.diagnosis());
        assertThat(fixes).extracting(QuickFix::label).contains(label);
        return sample.after(fixes.stream()
                .filter(fix -> fix.label().equals(label))
                .findFirst()
                .orElseThrow()
                .edit());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            <Condition That="fresh"/>                        # Bool
            <Condition That="fresh > 3"/>                    # Float
            <Condition That="fresh != null"/>                # Target
            <Condition That="fresh.armour > 1"/>             # Target
            <Condition That="distance(self, fresh) > 1"/>    # Target
            <Condition That="fresh.x > 1"/>                  # Vector
            <Condition That="fresh == 'north'"/>             # String
            <Condition That="fresh == Mood.Calm"/>           # Mood
            <Condition That="fresh[0].x > 1"/>               # Vector[]
            <Wait Duration="{fresh}"/>                       # Duration
            <Repeat Count="{fresh + 1}"><Chance/></Repeat>   # Int
            <Action Type="MoveTo" To="{fresh}"/>             # Target
            <Pick Into="fresh"><Target Type="Self"/></Pick>  # Target
            <ForEach In="1, 2" Into="fresh"><Chance/></ForEach> # Int
            <ForEach In="{[mood]}" Into="fresh"><Chance/></ForEach> # Mood
            <ForEach In="{fresh}" Into="enemy"><Chance/></ForEach> # Target[]
            <ForEach Into="fresh"><Target Type="EntityPicker"/><Chance/></ForEach> # Target
            <Set Variable="fresh" Value="3"/>                # Float
            <Set Variable="fresh" Value="enemy.position"/>   # Vector
            <Set Variable="fresh" Value="null"/>             # Target
            <Set Variable="mood" Value="fresh"/>             # Mood
            """)
    void anUnknownVariableIsCreatedWithATypeThatSuitsItsUse(String node, String type) {
        Sample mended = mended(Sample.ofNode(node), "Create it (" + type + ")");

        assertThat(mended.diagnosis().entries()).isEmpty();
        assertThat(mended.last("Blackboard").children())
                .extracting(variable -> variable.value("Name"))
                .endsWith("fresh");
    }

    @Test
    void forgottenBracesAreAdded() {
        Sample mended = mended(Sample.ofNode("<Action Type=\"MoveTo\" To=\" enemy\"/>"), "Add the braces");

        assertThat(mended.diagnosis().entries()).isEmpty();
        assertThat(mended.last("Action").value("To")).isEqualTo("{enemy}");
    }

    @Test
    void severalUnknownVariablesAreGuessedTogether() {
        Sample sample = Sample.ofNode("<Condition That=\"armed &amp;&amp; shots > 0\"/>");

        assertThat(mended(mended(sample, "Create it (Bool)"), "Create it (Float)")
                        .diagnosis()
                        .entries())
                .isEmpty();
    }

    @Test
    void withoutABlackboardATreeGetsItsOwnVariableAndANamedTargetGetsABlackboard() {
        Sample tree = mended(Sample.of("<Tree Name=\"Bare\"><Condition That=\"fresh\"/></Tree>"), "Create it (Bool)");
        Sample target = mended(
                Sample.of("<Target Name=\"Aim\" Type=\"Variable\" VariableName=\"fresh\"/>"), "Create it (Target)");

        assertThat(tree.last("Tree").children("Variable")).hasSize(1);
        assertThat(target.last("Target").value("Blackboard")).isEqualTo("AimBoard");
        assertThat(target.diagnosis().entries()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            <Log Message="helth &lt; {helth}"/>                   # Change to health # Message="helth &lt; {health}"
            <Condition That="enemy.armor > 1"/>                   # Change to armour # enemy.armour > 1
            <Condition That="mood == Mood.Angy"/>                 # Change to Angry  # Mood.Angry
            <Condition That="inState('Wlak')"/>                   # Change to Walk   # inState('Walk')
            <Run Behavior="Sentri"/>                              # Change to Sentry # Behavior="Sentry"
            <Once Scope="Teem"><Chance/></Once>                   # Change to Team   # Scope="Team"
            <Action Type="MoveTo" To="{enemy}" Sped="2"/>         # Move it to Speed # To="{enemy}" Speed="2"/>
            <Chance Colour="red"/>                                # Remove it        # <Chance/>
            <Run Behavior="Sentry"><Argument Name="x y">1</Argument></Run> # Remove it # <Run Behavior="Sentry"/>
            """)
    void aSlipIsMendedWhereItIs(String node, String label, String result) {
        Sample mended = mended(Sample.ofNode(node), label);

        assertThat(mended.document().text()).contains(result);
        assertThat(mended.diagnosis().entries()).isEmpty();
    }

    @Test
    void aForgottenBlackboardIsOfferedToTheTreeButNotToThoseWhoUseTheTree() {
        Sample tree = Sample.of("<Tree Name=\"Bare\"><Condition That=\"health > 1\"/></Tree>");
        Sample test = Sample.of("<Test Name=\"t\" Behavior=\"Sentry\"><Set Variable=\"health\" Value=\"1\"/></Test>");

        assertThat(tree.problem().message()).endsWith("set Blackboard to Soldier");
        assertThat(mended(tree, "Use the blackboard Soldier").diagnosis().entries())
                .isEmpty();
        assertThat(test.problem().element()).isEqualTo(Address.of(test.last("Set")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            <Wait/>                          # Duration # Duration needs a value.
            <Invert/>                        # ``       # Invert needs a node inside it; add one
            <Send Event="hit" force="2"/>    # force    # Send has no setting 'force'; declare it as a Parameter of EventType 'hit'
            <Send Event="hit" Delay="2s"/>   # Delay    # Send has no setting 'Delay'; to delay the event, write After
            """)
    void aProblemNamesItsFieldAndSpeaksNoXml(String node, String field, String message) {
        Diagnosis.Entry problem = Sample.ofNode(node).problem();

        assertThat(problem.field()).isEqualTo(field);
        assertThat(problem.message()).isEqualTo(message);
    }
}
