package dev.wits.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Utility selectors, targets and archetypes, specified as a designer would test them. */
class ScoringTest {
    private static final String COMMON = """
            <ActionType Name="A"><Parameter Name="On" Type="Target"/></ActionType>
            <ActionType Name="B"/><ActionType Name="C"/>
            <PropertyType Name="size" Type="Float"/>
            <Blackboard Name="Board">
              <Variable Name="x" Type="Float"/><Variable Name="y" Type="Float"/><Variable Name="found" Type="Target"/>
            </Blackboard>
            <Consideration Name="Near" Type="Distance" Max="10"><Curve M="-1" B="1"/></Consideration>
            <Target Name="Anyone" Type="EntityPicker"/>
            """;
    private static final String NEAR = "<Consideration Type='Reference' ConsiderationName='Near'/>";

    private static Project project(String definitions) {
        return Project.check(
                List.of(Document.of("f", "<Wits>" + COMMON + definitions + "</Wits>")), Document.of("p", "<Wits/>"));
    }

    private static void passes(String behavior, String steps) {
        String test =
                "<Test Name='t' Behavior='Main' TickTime='1s'><Mock Type='*' Returns='Running'/>" + steps + "</Test>";
        assertThat(TestRunner.run(project(behavior + test), name -> true).map(TestResult::toString))
                .containsExactly("PASS t");
    }

    private static String utility(String attributes, String... options) {
        return "<Utility Name='Main' Blackboard='Board' " + attributes + ">" + String.join("", options) + "</Utility>";
    }

    private static String option(String name, String attributes, String inside) {
        return "<Option Name='%s' %s>%s<Do><Action Type='%s'/></Do></Option>".formatted(name, attributes, inside, name);
    }

    private static String set(String variable, Object value) {
        return "<Set Variable='" + variable + "' Value='" + value + "'/>";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Type='Linear' M='-1' B='1'             | 0.75
            Type='Polynomial' K='2'                | 0.0625
            Type='Polynomial' K='0.5' C='0.5'      | 0
            Type='Logistic'                        | 0.075858
            Type='Logit'                           | 0.280278
            Type='Normal'                          | 0.153355
            Type='Sine'                            | 1
            Type='Step' C='0.25'                   | 1
            Type='Step' C='0.3'                    | 0
            Type='Points'                          | 0.4
            """)
    void aCurveReshapesAQuarter(String curve, double score) {
        String points = "<Point X='0.5' Y='0.8'/><Point X='0' Y='0'/>";
        passes(
                utility(
                        "",
                        option(
                                "A",
                                "",
                                "<Consideration Type='Value' Of='30' Min='20' Max='60'><Curve " + curve + ">" + points
                                        + "</Curve></Consideration>")),
                "<Tick/><Expect Option='A' Score='" + score + "'/>");
    }

    @ParameterizedTest
    @CsvSource({"false,0.75", "true,1.171875"})
    void aScoreIsWeightPlusAddendsTimesMultipliers(boolean compensate, double score) {
        String half = "<Consideration Type='Value' Of='0.5'/>";
        passes(
                utility(
                        "Compensate='" + compensate + "'",
                        option(
                                "A",
                                "Weight='2'",
                                half + half + "<Consideration Type='Value' Of='x == 0' As='Addend'/>")),
                "<Tick/><Expect Option='A' Score='" + score + "'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Type='Distance' Max='10'               | 0.5
            Type='LineOfSight'                     | 1
            Type='Facing'                          | 0.5
            Type='Rank' Max='4'                    | 0.75
            Type='Role' Role='medic'               | 1
            Type='Count' Radius='2' Max='4'        | 0.25
            Type='Ratio' Property='size' Max='1.5' | 0.666667
            """)
    void aConsiderationMeasuresItsSubject(String type, double score) {
        passes(
                utility(
                        "",
                        option(
                                "A",
                                "",
                                "<Consideration " + type
                                        + "><Target Type='NamedEntity' EntityName='e'/></Consideration>")),
                """
                <Entity Name="self" size="2"/><Entity Name="e" Y="5" Rank="3" Role="medic" size="2"/>
                <Entity Name="close" Y="6"/><Entity Name="far" Y="9"/>
                <Tick/><Expect Option="A" Score="%s"/><Remove Entity="e"/><Tick/><Expect Option="A" Score="0" Status="Failure"/>""".formatted(score));
    }

    @Test
    void aHigherRankWinsUnlessItScoresZeroAndASwitchAbortsFirst() {
        passes(
                utility(
                        "",
                        option("A", "Weight='9'", ""),
                        option("B", "Weight='{x}'", "<Consideration Type='Value' Of='1' As='Rank'/>")),
                "<Tick/><Expect Chosen='A' Trace='start:A tick:A'/>" + set("x", 0.1)
                        + "<Tick/><Expect Chosen='B' Trace='abort:A start:B tick:B'/>");
    }

    @Test
    void aFailingFavouriteGivesWayInTheSameTickAndAnEndedOptionCoolsDown() {
        passes(utility("", option("A", "Weight='3' Cooldown='2s'", ""), option("B", "Weight='2'", "")), """
                <Mock Type="A" Returns="Failure Running"/>
                <Tick/><Expect Trace="start:A tick:A failure:A start:B tick:B"/>
                <Tick/><Expect Trace="tick:B" Option="A" Score="0"/>
                <Tick/><Expect Trace="abort:B start:A tick:A"/>""");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"Interval='3s' | ", " | Interruptible='false'"})
    void anIntervalOrAnOptionThatCannotBeInterruptedPutsASwitchOff(String ofUtility, String ofOption) {
        passes(
                utility(
                        Objects.toString(ofUtility, ""),
                        option("A", Objects.toString(ofOption, ""), ""),
                        option("B", "Weight='{x}'", "")),
                "<Mock Type='A' Returns='Running Running Success'/><Tick/>" + set("x", 2)
                        + "<Tick Count='2'/><Expect Chosen='A' Status='Success'/><Tick/><Expect Chosen='B'/>");
    }

    @Test
    void historyKnowsHowLongAnOptionHasRun() {
        passes(
                utility(
                        "",
                        option(
                                "A",
                                "",
                                "<Consideration Type='History' Measure='Running' Max='4'><Curve M='-1' B='1'/></Consideration>"),
                        option("B", "Weight='0.4'", "")),
                "<Tick Count='3'/><Expect Chosen='A' Option='A' Score='0.5'/><Tick/><Expect Chosen='B'/>");
    }

    @Test
    void aRunningOptionSwitchesTargetOnceTheScoreBeatsTheMomentum() {
        passes(utility("Momentum='1.5'", """
                        <Option Name="Attack"><Target Type="Reference" TargetName="Anyone"/>%s
                          <Do><Action Type="A" On="{candidate}"/></Do>
                        </Option>""".formatted(NEAR)), """
                <Entity Name="old" X="6"/><Tick/><Expect Started="A" On="{entity('old')}" Trace="start:A tick:A"/>
                <Entity Name="new" X="5"/><SaveAndRestore/><Tick/><Expect Trace="tick:A" Option="Attack" Score="0.6"/>
                <Entity Name="new" X="3"/><Tick/><Expect Trace="abort:A start:A tick:A" Started="A" On="{entity('new')}"/>
                <Remove Entity="new"/><Tick/><Expect Started="A" On="{entity('old')}"/>""");
    }

    @Test
    void anOptionKeepsItsPointWhileTheRingMovesWithTheAgent() {
        passes(
                utility(
                        "",
                        "<Option Name='Go'><Target Type='PositionPicker'/><Do><Action Type='A' On='{candidate}'/></Do></Option>"),
                "<Tick/><Entity Name='self' X='0.3'/><Tick/><Expect Trace='start:A tick:A tick:A'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            <Target Name='T' Type='PositionPicker' Marker='cover'/>                                     => add Points="Markers"
            <Consideration Name='K' Type='Distance'/>                                                   => without Max
            <Consideration Name='K' Type='Random' Min='1'/>                                             => Min equals Max
            <Consideration Name='K' Type='Random' Scale='3'/>                                           => addends and ranks
            <Consideration Name='K' Type='Random'><Curve><Point X='0' Y='1'/></Curve></Consideration>   => Type="Points"
            <Consideration Name='K' Type='Random'><Curve Type='Points'><Point X='9' Y='1'/></Curve></Consideration> => keep X between
            """)
    void aSettingThatWouldBeIgnoredIsAWarning(String definitions, String message) {
        assertThat(project(definitions).problems()).singleElement().asString().contains(": warning: ", message);
    }

    private static String pick(String target) {
        return "<Tree Name='Main' Blackboard='Board'><Pick Into='found'>" + target + "</Pick></Tree>";
    }

    @Test
    void noCandidateOneATieAndOneThatVanishesEachHaveADefiniteResult() {
        passes(pick("<Target Type='EntityPicker'><Picker>" + NEAR + "</Picker></Target>"), """
                <Tick/><Expect Status="Failure" That="found == null"/>
                <Entity Name="one" X="2"/><Tick/><Expect Status="Success" That="found.name == 'one'"/>
                <Entity Name="twin" X="-2"/><Tick/><Expect That="found.name == 'one'"/>
                <Remove Entity="one"/><Expect That="found == null"/><Tick/><Expect That="found.name == 'twin'"/>
                <Remove Entity="twin"/><Tick/><Expect Status="Failure"/>""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Filter Type='Side' Side='Red'/>",
                "<Filter Type='Side' Relation='Enemy'/>",
                "<Filter Type='Tag' Tag='loud'/>",
                "<Filter Type='Visible'/>",
                "<Filter Type='Side' Side='Blue' Invert='true'/>",
                "<Filter Type='Expression' That='1 / candidate.size > 0'/>",
                "<Filter Type='Geometry' Radius='5'/>",
                "<Filter Type='Geometry' Shape='Cone' Radius='20' Angle='30'/>",
                "<Filter Type='Geometry' Shape='Rectangle' Width='12' Height='2'/>",
                "<Filter Type='Geometry' Shape='Polygon'><Point X='0' Y='-1'/><Point X='9' Y='0'/><Point X='0' Y='1'/></Filter>",
                "<Filter Type='Geometry' Radius='1'><Target Type='Self'><Offsets X='5'/></Target></Filter>"
            })
    void aFilterRulesOutTheFirstAndPassesTheSecond(String filter) {
        passes(pick("<Target Type='EntityPicker'><Filters>" + filter + "</Filters></Target>"), """
                <Entity Name="self" Side="Blue"/><Entity Name="first" Side="Blue" X="4" Y="4" Hidden="true"/>
                <Entity Name="second" Side="Red" X="5" Tags="big, loud" size="1"/>
                <Tick/><Expect That="found.name == 'second'"/>""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Target Type='Self'><Offsets X='1' Y='-5'/></Target>                          | 3, -5
            <Target Type='Self'><Offsets X='3' Relative='true'/></Target>                 | 2, 3
            <Target Type='Camera'/>                                                       | 7, 7
            <Target Type='Variable' VariableName='self'/>                                 | 2, 0
            <Target Type='PositionPicker' Radius='2' Count='4'>EAST</Target>              | 4, 0
            <Target Type='PositionPicker' Points='Grid' Radius='3.5'>EAST</Target>        | 5, -1
            <Target Type='PositionPicker' Points='Markers' Marker='cover'>EAST</Target>   | 6, 1
            """)
    void aTargetGivesItsPlace(String target, String place) {
        String east = "<Picker><Consideration Type='Value' Of='candidate.position.x' Max='100'/></Picker>";
        passes(pick(target.replace("EAST", east)), """
                <Entity Name="self" X="2" Facing="90"/><Entity Name="camera" X="7" Y="7"/>
                <Marker Name="cover" X="1"/><Marker Name="cover" X="6" Y="1"/><Marker Name="exit" X="9"/>
                <Tick/><Expect That="distance(found, vector(%s)) &lt; 1e-9"/>""".formatted(place));
    }

    @Test
    void anActionsTargetGivesItsTargetParameter() {
        passes(
                "<Tree Name='Main'><Action Type='A'><Target Type='Reference' TargetName='Anyone'/></Action></Tree>",
                "<Entity Name='e'/><Tick/><Expect Started='A' On=\"{entity('e')}\"/>");
    }

    @Test
    void anArchetypeOverridesWhatItInheritsAndAVariantOverridesBoth() {
        String test =
                "<Test Name='t%s' Archetype='Elite' %s><Expect That='x == %s &amp;&amp; y == 2 &amp;&amp; mood == Mood.%s'/></Test>";
        Project project =
                project("""
                <Enum Name="Mood" Values="Calm, Angry"/>
                <Tree Name="Main" Blackboard="Board"><Parameter Name="mood" Type="Mood"/><Condition That="mood != 'Angry'"/></Tree>
                <Archetype Name="Grunt" Behavior="Main">
                  <Set Variable="x" Value="1"/><Set Variable="y" Value="2"/>
                  <Variant Name="Hard" Mood="angry"><Set Variable="x" Value="x * 2"/></Variant>
                </Archetype>
                <Archetype Name="Elite" Extends="Grunt"><Set Variable="x" Value="5"/></Archetype>""" + test.formatted(1, "", 5, "Calm") + test.formatted(2, "Variant='Hard'", 10, "Angry"));

        assertThat(TestRunner.run(project, name -> true).map(TestResult::toString))
                .containsExactly("PASS t1", "PASS t2");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            <Utility Name='U'><Option Name='o'/></Utility>                                       => needs a <Do>
            <Utility Name='U'><Option Name='o'><Consideration Type='Distance' Max='9'/><Do><Chance/></Do></Option></Utility> => needs a <Target>
            <Tree Name='T'><Condition That='candidate != null'/></Tree>                          => no candidate here
            <Target Name='T' Type='EntityPikcer'/>                                               => did you mean 'EntityPicker'?
            <Target Name='T' Type='Reference' TargetName='T'/>                                   => cycle: T -> T
            <Target Name='T' Type='Self'><Picker/></Target>                                      => no candidates
            <Consideration Name='C1' Type='Value'/>                                              => needs Of
            <Archetype Name='K' Extends='K'/>                                                    => in a circle
            <Enum Name='E' Values='Up'/><Tree Name='T'><Variable Name='e' Type='E'/><Condition That='e == "Upp"'/></Tree> => did you mean 'Up'?
            <FunctionType Name='f' Type='Bool'/><Tree Name='T'><Condition That='f(1)'/></Tree>   => write f()
            """)
    void aSlipGivesOneError(String definitions, String message) {
        assertThat(project(definitions).problems()).singleElement().asString().contains(": error: ", message);
    }

    @Test
    void aTestFollowsTheProjectsAxesAndUnit() {
        passes("""
                <Project Up='Y' UnitsPerMetre='100'/>
                <Tree Name='Main' Blackboard='Board'><Selector>
                  <Pick Into='found'><Target Type='EntityPicker'><Filters><Filter Type='Geometry' Rise='200'/></Filters></Target></Pick>
                  <Pick Into='found'><Target Type='PositionPicker' Points='Markers'/></Pick>
                </Selector></Tree>""", """
                <Answer About='Markers' Gives='3, 4'/><Entity Name='foe' Y='900'/><Tick/>
                <Expect That='found.position == vector(3, 0, 4)'/>
                <Entity Name='foe' Y='0' Z='900'/><Tick/>
                <Expect That="found == entity('foe')"/>""");
    }
}
