package dev.wits.testkit.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.ScoreUse;
import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Numbers;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UtilityPreviewTest {
    private static final String DO = "<Do><Action Type='Act'/></Do>";

    private static UtilityPreview preview(String definitions, Map<String, Object> supposed) {
        Project project = Projects.of(definitions);
        return UtilityPreview.of(project, Projects.first(project), new WhatIf(supposed, Map.of()));
    }

    private static String utility(String options) {
        return "<Utility Name='U' Blackboard='B'>" + options + "</Utility>";
    }

    private static List<String> ranking(UtilityPreview preview) {
        return preview.standings().stream()
                .map(standing -> standing.option().value("Name") + " "
                        + Numbers.text(Math.round(standing.score() * 1000) / 1000.0))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"100, 2", "35, 9", "5, 14", "60, 30"})
    void itAgreesWithAnAgentThatIsReallyInThatSituation(double health, double distance) {
        String selector = """
                <Utility Name='U' Blackboard='B' Compensate='true'>
                  <Option Name='Heal' Weight='2'>
                    <Consideration Type='Value' Of='health' Max='80'><Curve Type='Logistic' M='-1' B='1'/></Consideration>
                    <Consideration Type='Reference' ConsiderationName='Far'/>
                    <Do><Action Type='Act'/></Do>
                  </Option>
                  <Option Name='Shoot' When='distance(self, enemy) &lt; 20' Weight='0.2'>
                    <Consideration Type='Value' Of='ammo' Max='6' As='Addend' Scale='0.5'/>
                    <Do><Action Type='Act'/></Do>
                  </Option>
                </Utility>
                <Consideration Name='Far' Blackboard='B' Type='Distance' Max='20'>
                  <Target Type='Variable' VariableName='enemy'/>
                  <Curve Type='Points'><Point X='0' Y='0.1'/><Point X='0.5' Y='0.9'/></Curve>
                </Consideration>""";
        UtilityPreview preview = preview(selector, Map.of("health", health, "distance to enemy", distance));
        String expectations = preview.standings().stream()
                .map(standing -> "<Expect Option='%s' Score='%s'/>"
                        .formatted(standing.option().value("Name"), standing.score()))
                .collect(Collectors.joining());
        String test = """
                <Test Name='t' Behavior='U'>
                  <Mock Type='*' Returns='Running'/><Entity Name='foe' X='%s'/>
                  <Set Variable='health' Value='%s'/><Set Variable='enemy' Value="entity('foe')"/>
                  <Tick/>%s<Expect Chosen='%s'/>
                </Test>""".formatted(
                        distance,
                        health,
                        expectations,
                        preview.standings().get(0).option().value("Name"));

        assertThat(preview.standings()).hasSize(2);
        assertThat(TestRunner.run(Projects.of(selector + test), name -> true))
                .containsExactly(new TestResult("t", Optional.empty(), Map.of()));
    }

    @Test
    void itAsksOnceForEachThingThatOnlyAGameWouldKnow() {
        UtilityPreview preview = preview(utility("""
                <Option Name='A' When='ammo > 4 &amp;&amp; enemy.health > 0 &amp;&amp; distance(enemy, self) &lt; 15'>
                  <Consideration Type='Value' Of='health' Max='40'/>
                  <Consideration Type='Distance' Max='8'><Target Type='Variable' VariableName='enemy'/></Consideration>
                  <Consideration Type='Value' Of='morale()'/>
                  <Consideration Type='History' Max='10'/>
                  <Consideration Type='Danger'/>
                  <Consideration Type='Count'><Filters><Filter Type='Side' Relation='Ally'/></Filters></Consideration>
                  <Consideration Type='Count'><Filters><Filter Type='Side' Relation='Enemy'/></Filters></Consideration>
                </Option>"""), Map.of());

        assertThat(preview.report().inputs().stream().map(input -> input.name() + " " + Numbers.text(input.max())))
                .containsExactly(
                        "ammo 8",
                        "enemy is there 1",
                        "enemy.health 20",
                        "distance to enemy 30",
                        "health 100",
                        "morale() 1",
                        "time since A 10",
                        "Danger 1",
                        "count near self 5",
                        "count near self (2) 5");
    }

    @Test
    void whatIsBrokenIsLeftOutAndTheRestIsScored() {
        UtilityPreview preview = preview(
                utility("""
                <Option Name='Half built' Weight='0.5'><Consideration Name='typo' Type='Value' Of='helth'/></Option>
                <Option Name='Bad guard' When='1 +'/>
                <Option Name='Scripted' Weight='0.7'><Do><Script>not groovy (</Script></Do></Option>""") + "<Tree Name='Elsewhere'><Nonsense/></Tree><Archetype Name='X' Extends='X'/>", Map.of());

        assertThat(ranking(preview)).containsExactly("Scripted 0.7", "Half built 0.5");
        assertThat(preview.report().leftOut().stream().map(part -> part.value("Name")))
                .containsExactlyInAnyOrder("typo", "Bad guard");
    }

    @Test
    void itSaysWhyItCannotRun() {
        assertThat(preview("<Utility Name='U' Momentum='lots'/>", Map.of())
                        .report()
                        .obstacle())
                .contains("lots");
        assertThat(preview("<Consideration Name='C' Type='Reference' ConsiderationName='C'/>", Map.of())
                        .report()
                        .obstacle())
                .isNotEmpty();
    }

    @Test
    void aMissingTargetScoresZeroOrFaultsAsItWouldInAGame() {
        UtilityPreview preview = preview(utility("""
                <Option Name='Near'><Consideration Type='Distance' Max='9'><Target Type='Variable' VariableName='enemy'/><Curve M='-1' B='1'/></Consideration></Option>
                <Option Name='Weak'><Consideration Type='Value' Of='enemy.health'/></Option>"""), Map.of("enemy is there", false));

        assertThat(ranking(preview)).containsExactly("Near 0", "Weak 0");
        assertThat(preview.report().faults()).singleElement().asString().contains("null");
    }

    @Test
    void aDrawGivesChancesAndAGuardOnWhatAnOptionRunsCounts() {
        UtilityPreview preview = preview(
                "<Utility Name='U' Blackboard='B' Select='Weighted' Cutoff='0.2'>" + "<Option Name='A' Weight='3'>" + DO
                        + "</Option><Option Name='B'>" + DO + "</Option><Option Name='Cut' Weight='0.1'>" + DO
                        + "</Option></Utility>",
                Map.of());
        assertThat(preview.standings().stream().map(UtilityPreview.Standing::chance))
                .containsExactly(0.75, 0.25, 0.0);

        preview = preview(
                utility(
                        "<Option Name='A' Weight='3'><Do><Action Type='Act' When='ammo > 5'/></Do></Option><Option Name='B'>"
                                + DO + "</Option>"),
                Map.of());
        assertThat(ranking(preview)).containsExactly("B 1", "A 0");
        assertThat(preview.standings().get(1).allowed()).isFalse();
    }

    @Test
    void aDrawIsAmongTheOptionsThatCanStartHoweverItFalls() {
        UtilityPreview preview = preview(
                "<Utility Name='U' Blackboard='B' Select='Weighted'><Option Name='A' Weight='999'>" + DO
                        + "</Option><Option Name='B'><Do><Action Type='Act' When='ammo > 5'/></Do></Option></Utility>",
                Map.of());

        assertThat(preview.standings().stream().map(UtilityPreview.Standing::chance))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void anOptionWithATargetIsScoredForOneCandidate() {
        String selector = utility("""
                <Option Name='Hit'>
                  <Target Type='EntityPicker'><Picker><Consideration Type='Random'/></Picker></Target>
                  <Consideration Type='Value' Of='candidate.health' Max='100'/>
                </Option>""");

        assertThat(ranking(preview(selector, Map.of("Hit's target.health", 80.0, "score of Hit's target", 0.5))))
                .containsExactly("Hit 0.4");
        assertThat(ranking(preview(selector, Map.of("Hit's target is there", false))))
                .containsExactly("Hit 0");
    }

    @Test
    void theRateOfThinkingAddsNoInput() {
        String plain = utility("<Option Name='Rest'><Consideration Type='Value' Of='health' Max='100'/></Option>");
        String paced = plain.replace("Name='U'", "Name='U' ThinkEvery='{distance(self, enemy) / ammo}'");

        assertThat(preview(paced, Map.of()).report())
                .isEqualTo(preview(plain, Map.of()).report());
    }

    @Test
    void aCurveIsReadWithItsExpressionsEvaluatedAndAnotherCanBeTried() {
        Project project = Projects.of(
                "<Consideration Name='C' Blackboard='B' Type='Value' Of='health' Max='200'><Curve K='{ammo}'/></Consideration>");
        Element named = Projects.first(project);
        ConsiderationReading reading =
                UtilityPreview.of(project, named, WhatIf.NOTHING).readings().get(named);
        assertThat(reading)
                .isEqualTo(new ConsiderationReading(
                        FixedCurve.of(CurveShape.LINEAR, 1, 3, 0, 0), 100, 0.5, 0.125, ScoreUse.MULTIPLIER, 0.125));

        WhatIf tried = new WhatIf(Map.of(), Map.of(named, FixedCurve.of(CurveShape.STEP, 1, 1, 0, 0.2)));
        assertThat(UtilityPreview.of(project, named, tried)
                        .readings()
                        .get(named)
                        .score())
                .isEqualTo(1);
    }

    @Test
    void anObjectIsSupposedByItsName() {
        String selector = utility("<Variable Name='held' Type='Key'/><Option Name='Open' When=\"held == Key('gate')\">"
                        + DO + "</Option>")
                + "<ObjectType Name='Key'/>";

        assertThat(ranking(preview(selector, Map.of("held", "gate")))).containsExactly("Open 1");
        assertThat(ranking(preview(selector, Map.of()))).containsExactly("Open 0");
    }

    @Test
    void whatFactsSayIsSupposed() {
        String selector = utility(
                        "<Option Name='Shop'><Consideration Type='Value' Of=\"countFacts('owes', coins: ammo)\" Max='4'/>"
                                + DO + "</Option>")
                + "<FactType Name='owes'><Parameter Name='coins' Type='Int'/></FactType>";

        assertThat(ranking(preview(selector, Map.of("countFacts(owes, coins: ammo)", 3.0))))
                .containsExactly("Shop 0.75");
    }

    @Test
    void theConsiderationsInsideOthersAreReadToo() {
        UtilityPreview preview =
                preview(utility("""
                <Option Name='A'><Consideration Type='Not'>
                  <Consideration Type='Role' Role='medic'/><Consideration Type='Value' Of="inRegion(enemy, 'yard') ? 1 : 0.25"/>
                </Consideration>""" + DO + "</Option>"), Map.of("self is medic", false, "enemy is in yard", false));
        assertThat(ranking(preview)).containsExactly("A 0.75");
        assertThat(preview.readings().entrySet())
                .map(entry ->
                        entry.getKey().value("Type") + " " + entry.getValue().score())
                .containsExactlyInAnyOrder("Not 0.75", "Role 0.0", "Value 0.25");
    }
}
