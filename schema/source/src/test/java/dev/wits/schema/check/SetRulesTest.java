package dev.wits.schema.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is under test stands on line 2, apart from the definitions that it uses. */
class SetRulesTest {
    private static final String COMMON = """
            <Blackboard Name='Soldier'><Variable Name='health' Type='Float'/><Variable Name='open' Type='Bool'/></Blackboard>
            <Blackboard Name='Dog'><Variable Name='bones' Type='Int'/></Blackboard>
            <Blackboard Name='Robot'><Variable Name='health' Type='Int'/></Blackboard>
            <OptionSet Name='Survival' Blackboard='Soldier'><Option Name='Flee' When='health > 1'><Do><AlwaysFail/></Do></Option></OptionSet>
            <OptionSet Name='Digging' Blackboard='Dog'><Option Name='Dig' Weight='{bones}'><Do><AlwaysFail/></Do></Option></OptionSet>
            <OptionSet Name='Cowardice'><Option Name='Flee'><Do><AlwaysFail/></Do></Option></OptionSet>
            <OptionSet Name='Wider'><Include Set='Survival'/></OptionSet>
            <OptionSet Name='Again'><Option Name='Again'><Do><Run Behavior='Combat'/></Do></Option></OptionSet>
            <OptionSet Name='Unused'/>
            <ConsiderationSet Name='Named'><Consideration Type='Value' Of='candidate.name == self.name'/></ConsiderationSet>
            <ConsiderationSet Name='Near'><Consideration Type='Distance' Max='9'/></ConsiderationSet>
            <ConsiderationSet Name='Fresh'><Consideration Type='History' Max='9'/></ConsiderationSet>
            <GoapSet Name='Doors' Blackboard='Soldier'>
              <Goal That='open'/><Step Name='Open'><Effects><Set Variable='open' Value='true'/></Effects></Step>
            </GoapSet>
            <Utility Name='Combat' Blackboard='Soldier'><Include Set='Survival'/></Utility>
            <Archetype Name='Grunt' Behavior='Combat'/>""";

    private static final String WORK = "<Do><AlwaysFail/></Do>";

    private static List<Finding> problemsOf(String definitions) {
        String file = "<Wits>\n" + definitions.replace("WORK", WORK) + "\n" + COMMON + "</Wits>";
        return Project.check(List.of(Document.of("sets", file)), Document.of("palette", "<Wits/>"))
                .problems();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Utility Name='U'><Include Set='Survivl'/></Utility> | error | 'Survival'
            <Utility Name='U'><Include Set='Nothing'/></Utility> | error | <OptionSet>, <ConsiderationSet> or <GoapSet>
            <Utility Name='U'><Include Set='Near'/></Utility> | error | is a set of considerations, but only a set of options
            <Utility Name='U'><Option Name='o'><Include Set='Doors'/>WORK</Option></Utility> | error | use one of Named, Near, Fresh
            <GoapSet Name='G'><Include Set='Survival'/></GoapSet> | error | only a set of steps and goals
            <GoapSet Name='G'><AlwaysFail/></GoapSet> | error | move it into a <Step>
            <Tree Name='T'><Sequence><Include Set='Doors'/></Sequence></Tree> | error | to share a tree, use <Run>
            <Target Name='T' Type='EntityPicker'><Include Set='Near'/></Target> | error | put it among options, considerations
            <OptionSet Name='A'><Include Set='A'/></OptionSet> | error | cycle: A -> A
            <OptionSet Name='A'><Include Set='B'/></OptionSet><OptionSet Name='B'><Include Set='A'/></OptionSet> | error | A -> B -> A
            <OptionSet Name='A'><Option Name='o'><Do><Run Behavior='U'/></Do></Option></OptionSet><Utility Name='U'><Include Set='A'/></Utility> | error | cycle: U -> U
            <OptionSet Name='A'><Option Name='o' When='candidate != null'>WORK</Option></OptionSet> | error | there is no candidate here
            <Utility Name='U'><Include Set='Unused'/><Include Set='Unused'/></Utility> | warning | counts once
            <Utility Name='U'><Option Name='Flee'>WORK</Option><Include Set='Cowardice'/></Utility> | error | U and Cowardice each have <Option> 'Flee'
            <Utility Name='U'><Include Set='Cowardice'/><Option Name='Flee'>WORK</Option></Utility> | error | Cowardice and U each have
            <Goap Name='G' Blackboard='Soldier'><Step Name='Open'/><Include Set='Doors'/></Goap> | error | each have <Step> 'Open'
            <Utility Name='U'><Include Set='Wider'/></Utility> | error | give it Blackboard="Soldier"
            <Utility Name='U' Blackboard='Dog'><Include Set='Wider'/></Utility> | error | Survival uses 'health', which the blackboard of U lacks
            <Utility Name='U' Blackboard='Robot'><Include Set='Survival'/></Utility> | error | another Type or Scope in Robot
            <Utility Name='U' Blackboard='Soldier'><Variable Name='health' Type='Float'/><Include Set='Survival'/></Utility> | error | of its own by that name
            <OptionSet Name='S' Blackboard='Dog'><Option Name='o'><Do><Script>bones++</Script></Do></Option></OptionSet><Utility Name='U'><Include Set='S'/></Utility> | error | uses 'bones'
            <Utility Name='U'><Option Name='o'><Include Set='Named'/>WORK</Option></Utility> | error | Value in Named needs a candidate
            <Utility Name='U'><Option Name='o'><Include Set='Near'/>WORK</Option></Utility> | error | Distance in Near needs a candidate
            <Tree Name='T'><Variable Name='t' Type='Target'/><Pick Into='t'><Target Type='EntityPicker'><Picker><Include Set='Fresh'/></Picker></Target></Pick></Tree> | error | is about an option
            <ConsiderationSet Name='S'><Consideration Type='Value' Of='1' As='Rank'/></ConsiderationSet><Consideration Name='C' Type='Any'><Include Set='S'/></Consideration> | error | counts for nothing inside Any
            <Consideration Name='C' Type='Value' Of='1'><Include Set='Near'/></Consideration> | error | only the built-in All, Any and Not
            <Archetype Name='M' Extends='Grunt'><Extend Set='Survival' With='Near'/></Archetype> | error | name two of one kind
            <Archetype Name='M' Extends='Grunt'><Extend Set='Unused' With='Cowardice'/></Archetype> | warning | has no effect
            <Archetype Name='M' Extends='Grunt'><Extend Set='Survival' With='Cowardice'/></Archetype> | error | rename one of them
            <Archetype Name='M' Extends='Grunt'><Variant Name='V'><Extend Set='Survival' With='Digging'/></Variant></Archetype> | error | the blackboard of Combat lacks
            <Archetype Name='M' Extends='Grunt'><Extend Set='Survival' With='Wider'/></Archetype> | error | Survival -> Wider -> Survival
            <Blackboard Name='Doc' Extends='Soldier'><Variable Name='kits' Type='Int'/></Blackboard><OptionSet Name='S' Blackboard='Doc'><Option Name='o' When='kits > 0'>WORK</Option></OptionSet><Archetype Name='M' Extends='Grunt'><Extend Set='Survival' With='S'/></Archetype> | error | or give Combat Blackboard="Doc"
            <Archetype Name='M' Extends='Grunt'><Include Set='Unused'/></Archetype> | error | write <Extend
            <Archetype Name='M' Extends='Grunt'><Extend Set='Survival' With='Unused'><Option/></Extend></Archetype> | error | name that in With
            <Utility Name='U'><Include Set='Combat'/></Utility> | error | 'Combat' is a behaviour, not a set
            <Consideration Name='C' Type='Random'/><ConsiderationSet Name='S'><Include Set='C'/></ConsiderationSet> | error | ConsiderationName="C"
            <Consideration Name='C' Type='Reference' ConsiderationName='Near'/> | error | <Include Set="Near">
            <Tree Name='T'><Run Behavior='Survival'/></Tree> | error | 'Survival' is a set
            <ConsiderationSet Name='S'><Any/></ConsiderationSet> | error | write <Consideration Type="Any">
            <ConsiderationSet Name='S'><Consideration Type='And'/></ConsiderationSet> | error | use All
            <Target Name='T' Type='EntityPicker'><Filters><Region/></Filters></Target> | error | write <Filter Type="Region">
            <Target Name='T' Type='First'><Target Type='EntityPicker'/><Filters/></Target> | error | into a picker inside it
            <Region Name='yard'/> | error | move it into a <Scenario>
            <Test Name='t' Archetype='Grunt' SetsOf='Grunt'/> | error | keep Archetype or SetsOf
            <Tree Name='T'><AlwaysFail/></Tree><Test Name='t' Behavior='T' SetsOf='Grunt'/> | error | Grunt runs Combat
            """)
    void aSlipIsNamedOnceWhereItIsMade(String definitions, String severity, String advice) {
        assertThat(problemsOf(definitions)).singleElement().asString().contains("sets:2:", severity, advice);
    }

    @Test
    void whatFitsRaisesNothing() {
        assertThat(problemsOf("""
                <Utility Name='U' Blackboard='Soldier'>
                  <Include Set='Survival'/><Include Set='Wider'/><Include Set='Cowardice' Disabled='true'/>
                  <Option Name='o'><Target Type='EntityPicker'/><Include Set='Named'/><Include Set='Near'/><Include Set='Fresh'/>WORK</Option>
                </Utility>
                <Goap Name='G' Blackboard='Soldier'><Include Set='Doors'/></Goap>
                <GoapSet Name='Wishes' Blackboard='Soldier'><Goal That='health > 1'/></GoapSet>
                <Target Name='T' Type='EntityPicker'><Picker><Include Set='Near'/></Picker></Target>""")).isEmpty();
    }

    @Test
    void anExtensionIsCheckedWithAllThatItsAgentsRun() {
        assertThat(problemsOf("<Archetype Name='M' Extends='Grunt'><Extend Set='Survival' With='Again'/></Archetype>"))
                .singleElement()
                .asString()
                .contains("cycle: Combat -> Combat");
        assertThat(problemsOf("""
                <OptionSet Name='Slow'><Option Name='Slow'><Do><Wait Duration='1s'/></Do></Option></OptionSet>
                <Tree Name='T'><AlwaysFail><OnExit><Run Behavior='Combat'/></OnExit></AlwaysFail></Tree>
                <Archetype Name='M' Behavior='T'><Extend Set='Survival' With='Slow'/></Archetype>""")).singleElement().asString().contains("holds only instant nodes");
    }

    @Test
    void setsThatDoubleSideBySideDoNotGrow() {
        String ladder = each(
                60,
                i -> "<OptionSet Name='A%d'><Include Set='A%d'/><Include Set='B%<d'/></OptionSet>".formatted(i, i + 1)
                        + "<OptionSet Name='B%d'><Include Set='A%d'/><Include Set='B%<d'/></OptionSet>"
                                .formatted(i, i + 1));

        assertThat(problemsOf(ladder + "<OptionSet Name='A60'/><OptionSet Name='B60'/>"))
                .isEmpty();
    }

    @Test
    void setsThatDoubleInsideEachOtherAreRefused() {
        IntFunction<String> use = i -> "<Consideration Type='Distance' Max='9'><Target Type='EntityPicker'><Picker>"
                + "<Include Set='S" + i + "'/></Picker></Target></Consideration>";
        String doubling = each(
                60,
                i -> "<ConsiderationSet Name='S" + i + "'>" + use.apply(i + 1).repeat(2) + "</ConsiderationSet>");

        assertThat(problemsOf(doubling + "<ConsiderationSet Name='S60'/>"))
                .singleElement()
                .asString()
                .contains("sets:2:1:", "more than 1,000,000 nodes");
    }

    @Test
    void aChainOfSetsHasALimit() {
        String chain = each(258, i -> "<OptionSet Name='S%d'><Include Set='S%d'/></OptionSet>".formatted(i, i + 1));

        assertThat(problemsOf(chain + "<OptionSet Name='S258'/>"))
                .isNotEmpty()
                .allMatch(problem -> problem.message().contains("more than 256 levels deep"));
    }

    private static String each(int count, IntFunction<String> definition) {
        return IntStream.range(0, count).mapToObj(definition).collect(Collectors.joining());
    }
}
