package dev.wits.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Shared sets, specified as a designer would test them. */
class SharedSetsTest {
    private static final String COMMON = """
            <ActionType Name="A"><Parameter Name="On" Type="Target"/></ActionType><ActionType Name="B"/>
            <Blackboard Name="Board">
              <Variable Name="x" Type="Float" Default="0.5"/><Variable Name="open" Type="Bool"/>
              <Variable Name="inside" Type="Bool"/><Variable Name="found" Type="Target"/>
            </Blackboard>
            <Blackboard Name="Other">
              <Variable Name="spare" Type="Int"/><Variable Name="open" Type="Bool"/><Variable Name="x" Type="Float" Default="9"/>
            </Blackboard>
            <ConsiderationSet Name="Half" Blackboard="Other"><Consideration Id="c" Type="Value" Of="x"/></ConsiderationSet>
            <ConsiderationSet Name="Near"><Consideration Type="Distance" Max="10"><Curve M="-1" B="1"/></Consideration></ConsiderationSet>
            <OptionSet Name="Base"><Option Name="Base" Id="o" Cooldown="5s"><Do><Action Type="B"/></Do></Option></OptionSet>
            <OptionSet Name="More"><Option Name="More" Id="o" Weight="2"><Do><Action Type="A"/></Do></Option></OptionSet>
            <OptionSet Name="Most"><Option Name="Most" Weight="3"><Do><Action Type="A"/></Do></Option></OptionSet>
            <Utility Name="Combat" Blackboard="Board"><Include Set="Base"/></Utility>
            """;

    private static void allPass(String definitions) {
        String tests = definitions.replaceAll("(<Test [^>]*>)", "$1<Mock Type='*' Returns='Running'/>");
        Project project = Project.check(
                List.of(Document.of("f", "<Wits>" + COMMON + tests + "</Wits>")), Document.of("p", "<Wits/>"));
        assertThat(project.problems()).isEmpty();
        assertThat(TestRunner.run(project, name -> true).map(TestResult::toString))
                .isNotEmpty()
                .allMatch(result -> result.startsWith("PASS"));
    }

    @Test
    void membersStandWhereTheyAreIncludedSoTheFirstWinsATie() {
        allPass("""
                <Utility Name="Before"><Include Set="Base"/><Option Name="Own"><Do><Action Type="A"/></Do></Option></Utility>
                <Utility Name="After"><Option Name="Own" Id="o"><Do><Action Type="A"/></Do></Option><Include Set="Base"/></Utility>
                <Test Name="before" Behavior="Before"><Tick/><Expect Chosen="Base"/></Test>
                <Test Name="after" Behavior="After"><Tick/><SaveAndRestore/><Tick/><Expect Chosen="Own" Trace="start:A tick:A tick:A"/></Test>""");
    }

    @Test
    void compensationCountsEachMemberOnceHoweverOftenItArrives() {
        allPass("""
                <ConsiderationSet Name="Both" Blackboard="Board"><Include Set="Half"/><Consideration Type="Value" Of="x"/></ConsiderationSet>
                <Utility Name="Main" Blackboard="Board" Compensate="true">
                  <Option Name="Two"><Include Set="Half"/><Include Set="Both"/><Do><Action Type="A"/></Do></Option>
                  <Option Name="One"><Include Set="Half"/><Do><Action Type="B"/></Do></Option>
                </Utility>
                <Test Name="t" Behavior="Main">
                  <Tick/><Expect Option="Two" Score="0.390625"/><Expect Option="One" Score="0.5"/>
                </Test>""");
    }

    @Test
    void membersInsideAnAnyAreItsOwn() {
        allPass("""
                <Utility Name="Main" Blackboard="Board"><Option Name="Go"><Include Set="Half"/>
                  <Consideration Type="Any"><Consideration Type="Value" Of="0.1"/><Include Set="Half"/></Consideration>
                  <Do><Action Type="A"/></Do></Option></Utility>
                <Test Name="t" Behavior="Main"><Tick/><Expect Option="Go" Score="0.25"/></Test>""");
    }

    @Test
    void theCandidateIsThatOfThePlaceOfInclusion() {
        allPass("""
                <Utility Name="Main"><Option Name="Go"><Target Type="EntityPicker"/><Include Set="Near"/>
                  <Do><Action Type="A" On="{candidate}"/></Do></Option></Utility>
                <Tree Name="Picks" Blackboard="Board">
                  <Pick Into="found"><Target Type="EntityPicker"><Picker><Include Set="Near"/></Picker></Target></Pick>
                </Tree>
                <Test Name="option" Behavior="Main">
                  <Entity Name="far" X="8"/><Entity Name="near" X="2"/>
                  <Tick/><Expect Option="Go" Score="0.8"/><Expect Started="A" On="{entity('near')}"/>
                </Test>
                <Test Name="picker" Behavior="Picks">
                  <Entity Name="far" X="8"/><Entity Name="near" X="2"/><Tick/><Expect That="found == entity('near')"/>
                </Test>""");
    }

    @Test
    void anOptionHasItsOwnCooldownInEachSelectorThatIncludesIt() {
        allPass("""
                <Utility Name="Second"><Include Set="Base"/></Utility>
                <Tree Name="Main"><Sequence><Run Behavior="Combat"/><Run Behavior="Second"/></Sequence></Tree>
                <Test Name="t" Behavior="Main">
                  <Mock Type="B" Returns="Success"/>
                  <Tick/><Expect Status="Success"/><SaveAndRestore/><Tick/><Expect Status="Failure"/>
                </Test>""");
    }

    @Test
    void aPlanJoinsStepsOfASetThatHasAnotherBlackboard() {
        allPass("""
                <GoapSet Name="Doors" Blackboard="Other">
                  <Step Name="Open" Cost="3"><Action Type="A"/><Effects><Set Variable="open" Value="true"/></Effects></Step>
                </GoapSet>
                <GoapSet Name="Keys" Blackboard="Other">
                  <Step Name="Unlock"><Action Type="B"/><Effects><Set Variable="open" Value="true"/></Effects></Step>
                </GoapSet>
                <GoapSet Name="Wishes" Blackboard="Board"><Goal That="inside"/></GoapSet>
                <Goap Name="Main" Blackboard="Board">
                  <Include Set="Wishes"/><Include Set="Doors"/>
                  <Step Name="Enter" When="open"><Effects><Set Variable="inside" Value="true"/></Effects></Step>
                </Goap>
                <Archetype Name="Warden" Behavior="Main"><Extend Set="Doors" With="Keys"/></Archetype>
                <Test Name="plain" Behavior="Main"><Tick/><Expect Plan="Open, Enter"/></Test>
                <Test Name="extended" Archetype="Warden">
                  <Tick/><SaveAndRestore/><Tick/><Expect Plan="Unlock, Enter" Trace="start:B tick:B tick:B"/>
                </Test>""");
    }

    @Test
    void anExtensionIsInheritedVariesAndReachesThroughRuns() {
        allPass("""
                <Tree Name="Middle"><Variable Name="job" Type="Behavior" Default="Combat"/><Run Behavior="{job}"/></Tree>
                <Tree Name="Main" Blackboard="Board"><Run Behavior="Middle"/></Tree>
                <Archetype Name="Grunt" Behavior="Main"/>
                <Archetype Name="Medic" Extends="Grunt">
                  <Set Variable="x" Value="7"/><Extend Set="Base" With="More"/>
                  <Variant Name="Hard"><Extend Set="More" With="Most"/></Variant><Variant Name="Easy"/>
                </Archetype>
                <Archetype Name="Chief" Extends="Medic"/>
                <Test Name="parent" Archetype="Grunt" Variant="Hard"><Tick/><Expect Chosen="Base"/></Test>
                <Test Name="own" Archetype="Medic"><Tick/><Expect Chosen="More" That="x == 7"/></Test>
                <Test Name="other variant" Archetype="Chief" Variant="Easy"><Tick/><Expect Chosen="More"/></Test>
                <Test Name="variant" Archetype="Chief" Variant="Hard">
                  <Tick/><SaveAndRestore/><Tick/><Expect Chosen="Most" Trace="start:A tick:A tick:A"/>
                </Test>
                <Test Name="sets alone" Behavior="Main" SetsOf="Medic"><Tick/><Expect Chosen="More" That="x == 0.5"/></Test>""");
    }

    @Test
    void aMemberRunsTheJobsThatItsIncluderSets() {
        allPass("""
                <Blackboard Name="Work"><Variable Name="job" Type="Behavior"/></Blackboard>
                <Tree Name="Dig"><Parameter Name="on" Type="Target"/><Action Type="A" On="{on}"/></Tree>
                <OptionSet Name="Jobs" Blackboard="Work"><Option Name="Job"><Do><Run Behavior="{job}" On="1, 2"/></Do></Option></OptionSet>
                <Utility Name="Main" Blackboard="Work">
                  <Option Name="Find" When="job == null" Rank="1"><Do><Set Variable="job" Value="'Dig'"/></Do></Option><Include Set="Jobs"/>
                </Utility>
                <Test Name="t" Behavior="Main"><Tick Count="2"/><Expect Started="A" On="1, 2"/></Test>""");
    }

    @Test
    void anExtensionReachesIntoANamedTarget() {
        allPass("""
                <ConsiderationSet Name="Taste"/>
                <Target Name="Prey" Type="EntityPicker"><Picker><Include Set="Taste"/></Picker></Target>
                <Tree Name="Main" Blackboard="Board"><Pick Into="found"><Target Type="Reference" TargetName="Prey"/></Pick></Tree>
                <Archetype Name="Lazy" Behavior="Main"><Extend Set="Taste" With="Near"/></Archetype>
                <Test Name="plain" Behavior="Main">
                  <Entity Name="far" X="8"/><Entity Name="near" X="2"/><Tick/><Expect That="found == entity('far')"/>
                </Test>
                <Test Name="extended" Archetype="Lazy">
                  <Entity Name="far" X="8"/><Entity Name="near" X="2"/><Tick/><Expect That="found == entity('near')"/>
                </Test>""");
    }
}
