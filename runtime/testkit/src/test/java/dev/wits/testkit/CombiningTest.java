package dev.wits.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All, Any and Not, First, and regions, specified as a designer would test them. */
class CombiningTest {
    private static final String COMMON = """
            <ActionType Name="Go"><Parameter Name="To" Type="Target"/></ActionType>
            <Blackboard Name="Board"><Variable Name="zero" Type="Float"/><Variable Name="found" Type="Target"/></Blackboard>
            <Consideration Name="Missing" Blackboard="Board" Type="Distance" Max="9"><Target Type="Variable" VariableName="found"/></Consideration>
            """;
    private static final String RING = "<Target Type='PositionPicker' Count='1' Radius='2'/>";
    private static final String FOES =
            "<Target Type='EntityPicker'><Filters><Filter Type='Side' Side='Red'/></Filters></Target>";

    private static Project project(String definitions) {
        return Project.check(
                List.of(Document.of("f", "<Wits>" + COMMON + definitions + "</Wits>")), Document.of("p", "<Wits/>"));
    }

    private static void passes(String behavior, String steps) {
        Project project = project(
                behavior + "<Test Name='t' Behavior='Main'><Mock Type='*' Returns='Running'/>" + steps + "</Test>");
        assertThat(project.problems()).isEmpty();
        assertThat(TestRunner.run(project, name -> true).map(TestResult::toString))
                .containsExactly("PASS t");
    }

    private static String option(String inside) {
        return "<Utility Name='Main' Blackboard='Board' Momentum='2'><Option Name='A'>" + inside
                + "<Do><Action Type='Go'/></Do></Option></Utility>";
    }

    private static String pick(String target) {
        return "<Tree Name='Main' Blackboard='Board'><Pick Into='found'>" + target + "</Pick></Tree>";
    }

    /** Spells out Not(0.5 missing fault) as considerations. */
    private static String considerations(String brief) {
        return brief.replaceAll("[\\d.]+", "<Consideration Type='Value' Of='$0'/>")
                .replaceAll("(\\w+)\\(", "<Consideration Type='$1'>")
                .replace(")", "</Consideration>")
                .replace("missing", "<Consideration Type='Reference' ConsiderationName='Missing'/>")
                .replace("fault", "<Consideration Type='Value' Of='1 / zero'/>")
                .replace("halved", "<Curve M='0.5'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            All(0.8 0.3 0.5)              | 0.3
            Any(0.3 0.8 0.5)              | 0.8
            Not(0.3)                      | 0.7
            Not(0.3 0.8)                  | 0.2
            All(Any(0.1 0.6) Not(0.1))    | 0.6
            Not(Any(0.1 0.6 halved))      | 0.7
            Not(missing)                  | 0
            Not(Not(missing))             | 0
            Not(All(missing 0.5))         | 0
            Not(Any(missing missing))     | 0
            Not(Any(missing 0.25))        | 0.75
            Any(Not(missing) 0.25)        | 0.25
            Not(fault)                    | 0
            Any(1 Not(fault))             | 0
            """)
    void eachScoresAsTheManualSays(String brief, double score) {
        passes(option(considerations(brief)), "<Tick/><Expect Option='A' Score='" + score + "'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Consideration Type='All'/>                                                                   | All needs a consideration inside it; add one
            <Consideration Type='Not'><Consideration Type='Random' Disabled='true'/></Consideration>      | enable the disabled one
            <Consideration Type='Random'><Consideration Type='Random'/></Consideration>                   | only the built-in All, Any and Not hold
            <Consideration Type='Any'><Consideration Type='Random' As='Rank'/></Consideration>            | move As to the outermost
            <Consideration Type='Any'><Consideration Type='Random' Scale='2'/></Consideration>            | move Scale to the outermost
            <Consideration Type='Any'><Target Type='Self'/><Consideration Type='Random'/></Consideration> | Any has no subject of its own
            <Target Type='First'/>                                                                        | needs a <Target> inside it
            <Target Type='First'><Target Type='Self'/><Filters/></Target>                                 | First has no candidates to filter
            <Target Type='Self'/><Target Type='Self'/>                                                    | put them in a <Target Type="First">
            """)
    void misuseIsAnErrorWithARemedy(String inside, String message) {
        assertThat(project(option(inside)).problems())
                .filteredOn(finding -> finding.isError())
                .singleElement()
                .asString()
                .contains("f:4:", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Corners='0, 0; 1, 1'                            | needs three corners
            Corners='0, 0; 1, 1; 3, 3'                      | lie on one line
            Corners='0, 0; 1, 0, 4; 3, 3'                   | a corner has no height; give its X and Y
            Corners='0, 0; 4, 4; 4, 0; 0, 4'                | crosses itself
            Corners='0, 0; 1, 0; 3, 3' Bottom='2' Top='2'   | make Top the greater
            """)
    void soIsARegionThatHoldsNothing(String attributes, String message) {
        assertThat(project("<Scenario Name='S'><Region Name='r' " + attributes + "/></Scenario>")
                        .problems())
                .singleElement()
                .asString()
                .contains("f:4:", message);
    }

    @Test
    void aProjectsOwnTypesOfTheseNamesKeepTheirMeaning() {
        String own = """
                <ConsiderationType Name='All'/><ConsiderationType Name='Any'/><ConsiderationType Name='Not'/>
                <TargetType Name='First'/><FilterType Name='Region'/><FunctionType Name='inRegion' Type='Float'/>
                <Enum Name='RegionName' Values='North'/>
                <Utility Name='Main'><Variable Name='home' Type='RegionName'/><Option Name='A' When='home == RegionName.North'>
                  <Target Type='EntityPicker'><Filters><Filter Type='Region'/></Filters></Target>
                  <Consideration Type='All'/><Consideration Type='Any'/><Consideration Type='Not'/><Consideration Type='Value' Of='inRegion()'/>
                  <Do><Action Type='Go'><Target Type='First'/></Action></Do>
                </Option></Utility>""";
        passes(own, """
                <Entity Name='a'/><Answer Type='Region' Gives='true'/><Answer Type='First' Gives='3, 4'/><Answer Type='inRegion' Gives='0.5'/>
                <Answer Type='All' Gives='0.5'/><Answer Type='Any' Gives='0.5'/><Answer Type='Not' Gives='0.5'/>
                <Tick/><Expect Option='A' Score='0.0625' Started='Go' To='3, 4'/>""");
    }

    @Test
    void firstTakesTheFirstThatFindsSomethingAndAddsItsOwnOffsets() {
        passes(pick("<Target Type='First'>" + FOES + RING + "<Offsets Y='1'/></Target>"), """
                <Tick/><Expect That='found.position == vector(2, 1)'/>
                <Entity Name='foe' Side='Red' X='9'/><Tick/><Expect That='found.position == vector(9, 1)'/>""");
    }

    @Test
    void aFaultInFirstDoesNotPassForNothingFound() {
        passes(
                pick("<Target Type='First'><Target Type='Self'><Offsets X='{1 / zero}'/></Target>" + RING
                        + "</Target>"),
                "<Tick/><Expect Status='Failure' That='found == null'/>");
    }

    @Test
    void anOptionWeighsTheCandidatesOfOneTargetAndOnlyThatOneKeepsTheChosen() {
        passes(
                "<Utility Name='Main' Momentum='2'><Option Name='A'><Target Type='First'>" + FOES + RING + "</Target>"
                        + "<Consideration Type='Distance' Max='10'/><Do><Action Type='Go' To='{candidate}'/></Do></Option></Utility>",
                """
                <Entity Name='near' Side='Red' X='1'/><Entity Name='far' Side='Red' X='8'/>
                <Tick/><Expect Started='Go' To="{entity('far')}" Option='A' Score='0.8'/>
                <Entity Name='near' Side='Blue'/><Entity Name='far' Side='Blue'/>
                <Tick/><Expect Started='Go' To='2, 0' Trace='start:Go tick:Go abort:Go start:Go tick:Go'/>
                <Entity Name='self' X='0.5'/><SaveAndRestore/>
                <Tick/><Expect Trace='tick:Go' Option='A' Score='0.3'/>""");
    }

    @Test
    void aLoopGetsAllOfTheFirstThatFindsAnyByRankAndScoreLessThoseUnderTheCutoff() {
        List<Integer> places = IntStream.rangeClosed(0, 60).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(places, new Random(1));
        String entities = places.stream()
                .map(x -> "<Entity Name='e%d' X='%d' Rank='%d'/>".formatted(x, x, x <= 20 ? 1 : 0))
                .collect(Collectors.joining());
        String expected = IntStream.concat(
                        IntStream.iterate(20, x -> x > 10, x -> x - 1), IntStream.iterate(60, x -> x > 30, x -> x - 1))
                .mapToObj(x -> "e" + x)
                .collect(Collectors.joining());
        passes(
                "<Tree Name='Main' Blackboard='Board'><Variable Name='seen' Type='String'/><ForEach Into='found'><Target Type='First'>"
                        + FOES + """
                <Target Type='EntityPicker'><Picker Cutoff='0.51'>
                  <Consideration Type='Distance' Max='100'/><Consideration Type='Rank' As='Rank'/>
                </Picker></Target><Target Type='Self'/></Target>
                <Set Variable='seen' Value='seen + found.name'/></ForEach></Tree>""",
                entities + "<Tick/><Expect That=\"seen == '" + expected + "'\"/>");
    }

    @Test
    void aSetsConsiderationsCountAsIfWrittenInside() {
        passes(
                option(
                                "<Consideration Type='Not'><Include Set='Some'/></Consideration><Consideration Type='Not'><Include Set='None'/></Consideration>")
                        + "<ConsiderationSet Name='Some'>" + considerations("0.1 All(0.4 0.9)")
                        + "</ConsiderationSet><ConsiderationSet Name='None'/>",
                "<Tick/><Expect Option='A' Score='0.6'/>");
    }

    @Test
    void aTestPlacesRegionsOrAnswersForThem() {
        passes(
                pick(
                        "<Target Type='EntityPicker'><Filters><Filter Type='Region' Region='yard' Invert='true'/></Filters></Target>"),
                """
                <Entity Name='in' X='1' Y='1'/><Entity Name='out' X='5' Y='5'/>
                <Tick/><Expect Status='Failure'/>
                <Region Name='yard' Corners='0, 0; 8, 0; 8, 2; 2, 2; 2, 8; 0, 8'/>
                <Tick/><Expect That="found == entity('out') &amp;&amp; inRegion(entity('in'), 'yard')"/>
                <Answer About='InRegion' Gives='false | true'/>
                <Tick/><Expect That="found == entity('in')"/>""");
    }
}
