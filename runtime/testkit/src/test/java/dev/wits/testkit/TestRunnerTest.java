package dev.wits.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.LoadException;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestRunnerTest {
    private static final String GUARD = """
            <Wits>
              <ActionType Name="Walk"/>
              <ActionType Name="Flee"><Parameter Name="Speed" Type="Float"/><Parameter Name="From" Type="Target"/></ActionType>
              <ActionType Name="Blink" Instant="true"/>
              <ConditionType Name="Tired"/>
              <PropertyType Name="armed" Type="Bool"/>
              <Blackboard Name="Soldier">
                <Variable Name="health" Type="Float" Default="100"/>
                <Variable Name="enemy" Type="Target"/>
              </Blackboard>
              <Tree Name="Guard" Blackboard="Soldier">
                <Selector Reactive="true">
                  <Action Type="Flee" While="health &lt; 30" Speed="{4 + health / 10}" From="{enemy}"/>
                  <Action Type="Walk"/>
                </Selector>
              </Tree>
              <Tree Name="Watch" Blackboard="Soldier">
                <Parameter Name="patience" Type="Duration" Default="1s"/>
                <Sequence>
                  <Condition Type="Tired"/><Action Type="Blink"/><Wait Duration="{patience}"/>
                  <WaitFor Event="noise"/><Send Event="alarm" To="Team"/>
                </Sequence>
              </Tree>
            </Wits>""";

    private static List<String> run(String tests) {
        List<Document> files =
                List.of(Document.of("guard", GUARD), Document.of("tests", "<Wits>\n" + tests + "</Wits>"));
        return TestRunner.run(Project.check(files, Document.of("palette", "<Wits/>")), name -> true)
                .map(TestResult::toString)
                .toList();
    }

    @Test
    void anInOutArgumentIsExpectedAsItWasWhenItsActionStarted() {
        String test = """
                <Test Name="%s" Behavior="Shop">
                  <Mock Type="Spend" Returns="Running"/><Output Type="Spend" Purse="2"/><Tick/>
                  <Expect Started="Spend" Purse="%s" That="coins == 2"/>
                </Test>""";
        List<String> verdicts = run("""
                <ActionType Name="Spend"><Parameter Name="Purse" Type="Int" Direction="InOut"/></ActionType>
                <Tree Name="Shop"><Variable Name="coins" Type="Int" Default="7"/><Action Type="Spend" Purse="{coins}"/></Tree>
                """ + test.formatted("right", 7) + test.formatted("wrong", 2));

        assertThat(verdicts.get(0)).isEqualTo("PASS right");
        assertThat(verdicts.get(1)).contains("expected Spend to start with Purse 2, but it was 7");
    }

    @Test
    void mocksGiveTheirResultsInTurnAndEachTraceStartsWhereTheLastEnded() {
        String test = """
                <Test Name="%s" Behavior="Guard" TickTime="0.1s" Seed="1">
                  <Mock Type="Walk" Returns="Running"/>
                  <Mock Type="Flee" Returns="Running Success"/>
                  <Tick/>
                  <Expect Trace="start:Walk tick:Walk" Status="Running"/>
                  <Set Variable="health" Value="10"/>
                  <Tick Count="2"/>
                  <Expect Trace="abort:Walk start:Flee tick:Flee tick:Flee success:Flee"/>
                  <Expect Trace="" Started="Flee" Speed="5"/>
                </Test>""";

        assertThat(run(test.formatted("flees") + test.formatted("again"))).containsExactly("PASS flees", "PASS again");
    }

    @Test
    void entitiesArePlacedMovedAndRemoved() {
        assertThat(run("""
                <Test Name="t" Behavior="Guard">
                  <Mock Type="*" Returns="Running"/>
                  <Entity Name="self" X="1"/>
                  <Entity Name="thief" Side="Red" X="9" Y="4" armed="true"/>
                  <Set Variable="enemy" Value="entity('thief')"/>
                  <Entity Name="thief" X="4"/>
                  <Expect That="distance(self, enemy) == 5 &amp;&amp; enemy.side == 'Red' &amp;&amp; enemy.armed"/>
                  <Set Variable="health" Value="1"/>
                  <Tick/>
                  <Expect Started="Flee" From="{entity('thief')}"/>
                  <Remove Entity="thief"/>
                  <Set Variable="health" Value="enemy.position.x"/>
                  <Expect That="enemy == null &amp;&amp; health == 1"/>
                </Test>""")).containsExactly("PASS t");
    }

    @Test
    void aDelayedEventCountsAsSentOnDeliveryAndATestCanDelayAndCancelItsOwn() {
        assertThat(run("""
                <Tree Name="Fuse">
                  <Sequence><WaitFor Event="lit"/><Send Event="bang" To="Team" After="2s"/></Sequence>
                </Tree>
                <Test Name="t" Behavior="Fuse" TickTime="1s">
                  <Send Event="lit" After="1s" Key="match"/><Cancel Key="match"/>
                  <Send Event="lit" After="2s"/>
                  <Tick/><Expect Status="Running"/>
                  <SaveAndRestore/>
                  <Tick/><Expect Status="Success" Did="send:bang" Sent=""/>
                  <SaveAndRestore/>
                  <Tick/><Expect Sent=""/>
                  <Tick/><Expect Sent="bang" Did=""/>
                </Test>""")).containsExactly("PASS t");
    }

    @Test
    void timePassesAndEventsComeAndGo() {
        assertThat(run("""
                <Test Name="t" Behavior="Watch" Patience="2s">
                  <Mock Type="*" Returns="Running"/>
                  <Advance Duration="1.55s"/>
                  <Expect That="time == 1.55" Trace="start:Blink tick:Blink success:Blink"/>
                  <Send Event="noise"/>
                  <Advance Duration="1s"/>
                  <Expect Status="Running" Sent=""/>
                  <Send Event="noise"/>
                  <SaveAndRestore/>
                  <Tick/>
                  <Expect Status="Success" Sent="alarm"/>
                </Test>""")).containsExactly("PASS t");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            Status='Success'             -> expected Status Success, but it was Running
            That='health > 50'           -> expected health > 50, but it was false: health was 10.0
            That='enemy.armed'           -> expected enemy.armed, but it was a fault (enemy is null
            Trace='start:Walk'           -> expected Trace "start:Walk", but it was "start:Flee tick:Flee"
            Started='Walk'               -> expected Walk to have started, but it has not
            Started='Flee' Speed='5.01'  -> expected Flee to start with Speed 5.01, but it was 5.0
            Sent='alarm'                 -> expected Sent "alarm", but it was ""
            """)
    void aTestStopsAtItsFirstWrongExpectationAndSaysWhy(String expectation, String why) {
        List<String> verdicts = run("""
                <Test Name="t" Behavior="Guard">
                  <Mock Type="*" Returns="Running"/><Set Variable="health" Value="10"/><Tick/>
                  <Expect %s/>
                  <Expect That="false"/>
                </Test>""".formatted(expectation));

        assertThat(verdicts)
                .singleElement()
                .asString()
                .startsWith("FAIL t: " + why)
                .endsWith("(tests:4:3)");
    }

    @Test
    void aMachinesActiveLeavesAreComparedInAnyOrderAndItsFinalStateStays() {
        String test = """
                <Test Name="%s" Behavior="Door">
                  <Tick/><Expect States="%s" That="inState('Shut')"/>
                  <Send Event="smash"/><Tick Count="2"/><Expect States="Gone" Status="Success"/>
                </Test>""";

        assertThat(run("""
                        <Machine Name="Door">
                          <State Name="Whole" Parallel="true">
                            <State Name="Shut"/><State Name="Dark"/><Transition Event="smash" To="Gone"/>
                          </State>
                          <Final Name="Gone"/>
                        </Machine>""" + test.formatted("right", "Dark, Shut") + test.formatted("wrong", "Shut")))
                .satisfiesExactly(
                        right -> assertThat(right).isEqualTo("PASS right"),
                        wrong -> assertThat(wrong)
                                .startsWith("FAIL wrong: expected States \"Shut\", but they were \"Shut, Dark\""));
    }

    @Test
    void anActionWithoutAMockFailsTheTest() {
        assertThat(run("<Test Name='t' Behavior='Guard'><Tick/></Test>"))
                .singleElement()
                .asString()
                .startsWith("FAIL t: Walk has no mock; add <Mock Type=\"Walk\"");
    }

    @Test
    void aProjectWithErrorsRunsNoTests() {
        assertThatThrownBy(() -> run("<Test Name='t' Behavior='Nobody'/>")).isInstanceOf(LoadException.class);
    }

    @Test
    void anEntityIsGivenVectorsTargetsAndObjectsThatOutliveASave() {
        assertThat(run("""
        <ObjectType Name="Key"/><PropertyType Name="key" Type="Key"/>
        <PropertyType Name="velocity" Type="Vector"/><PropertyType Name="leader" Type="Target"/>
        <Tree Name="Keep"><Variable Name="held" Type="Key"/><Set Variable="held" Value="self.leader.key"/></Tree>
        <Test Name="t" Behavior="Keep">
          <Expect That="self.leader == null &amp;&amp; self.key == null &amp;&amp; self.velocity.length == 0"/>
          <Entity Name="boss" key="{Key('gate')}" velocity="3, 4"/><Entity Name="self" leader="{entity('boss')}"/>
          <Tick/><SaveAndRestore/>
          <Expect That="held == Key('gate') &amp;&amp; held != Key('door') &amp;&amp; self.leader.velocity.length == 5"/>
        </Test>""")).containsExactly("PASS t");
    }

    @Test
    void aControlIsMockedAndOnLinkNeedsNoMock() {
        List<String> verdicts = run("""
                <ControlType Name="OnLink"/><ControlType Name="Boss"/>
                <Tree Name="Jumper">
                  <Parallel><Control Type="OnLink"><Action Type="Blink"/></Control><Action Type="Walk"/></Parallel>
                </Tree>
                <Tree Name="Bossy"><Control Type="Boss"><Action Type="Walk"/></Control></Tree>
                <Test Name="link" Behavior="Jumper">
                  <Mock Type="*"/><Tick/><Expect Trace="start:Walk tick:Walk success:Walk" Status="Running"/>
                  <Mock Type="OnLink" Returns="Running" TickChildren="true"/>
                  <Tick/><Expect Trace="start:Blink tick:Blink success:Blink" Status="Running"/>
                </Test>
                <Test Name="boss" Behavior="Bossy">
                  <Mock Type="Walk" Returns="Running"/><Mock Type="Boss" Returns="Running" TickChildren="true"/>
                  <Tick/><SaveAndRestore/><Tick/><Expect Trace="start:Walk tick:Walk tick:Walk"/>
                  <Mock Type="Boss" Returns="Running Failure"/>
                  <Tick/><Expect Trace="abort:Walk" Status="Running"/><Tick/><Expect Status="Failure"/>
                </Test>
                <Test Name="bare" Behavior="Bossy"><Mock Type="*"/><Tick/><Expect Status="Success"/></Test>
                """);

        assertThat(verdicts).startsWith("PASS link", "PASS boss");
        assertThat(verdicts.get(2)).contains("add <Mock Type=\"Boss\"");
    }

    @Test
    void aDecisionIsAwaitedAndToGoOnWithItIsNoNewOne() {
        String test = """
                <Test Name="%s" Behavior="Guard" TickTime="0.1s">
                  <Mock Type="Walk" Returns="Running Success"/><Mock Type="Flee" Returns="Running"/>
                  <ExpectDecision Is="start:Walk"/>%s
                </Test>""";
        String hurt = "<Set Variable='health' Value='10'/>";

        assertThat(run(test.formatted("a", "<ExpectDecision Is=''/>" + hurt + "<ExpectDecision Is='start:Flee'/>")
                        + test.formatted("b", "<ExpectDecision Is='start:Flee' Within='2s'/>")
                        + test.formatted("c", hurt + "<ExpectDecision Is=''/>")
                        + """
                        <Test Name="d" Behavior="Watch" patience="3s">
                          <Mock Type="*"/><ExpectDecision Is="start:Blink, run:Wait"/>
                          <ExpectDecision Is="run:WaitFor" Within="4s"/><Expect That="time > 3 &amp;&amp; time &lt; 3.5"/>
                        </Test>"""))
                .satisfiesExactly(
                        a -> assertThat(a).isEqualTo("PASS a"),
                        b -> assertThat(b).contains("expected the decision \"start:Flee\", but it made none in 2s"),
                        c -> assertThat(c).contains("expected no new decision, but it was \"start:Flee\""),
                        d -> assertThat(d).isEqualTo("PASS d"));
        assertThatThrownBy(() -> run(test.formatted("e", "<ExpectDecision Is='Flee'/>")))
                .hasMessageContaining("is not a decision");
    }

    @Test
    void wholeNumbersInAListAreExpectedOfAListOfFloats() {
        String test = """
                <Test Name="%s" Behavior="Deal"><Mock Type="*"/><Tick/><Expect Started="Share" Parts="{[%s]}"/></Test>""";
        List<String> verdicts = run("""
                <ActionType Name="Share"><Parameter Name="Parts" Type="Float[]"/></ActionType>
                <Tree Name="Deal"><Action Type="Share" Parts="15, 5"/></Tree>
                """ + test.formatted("right", "15, 5") + test.formatted("wrong", "15, 6"));

        assertThat(verdicts.get(0)).isEqualTo("PASS right");
        assertThat(verdicts.get(1)).contains("but it was [15.0, 5.0]");
    }

    @Test
    void aTestReadsFactsThatItsBehaviourNeverUses() {
        assertThat(run("""
                <FactType Name="owes"><Parameter Name="coins" Type="Int"/></FactType>
                <Test Name="t" Behavior="Guard">
                  <Expect That="!hasFact('owes')"/><AddFact Fact="owes" coins="3"/><SaveAndRestore/>
                  <Expect That="findFact('owes').coins == 3"/>
                </Test>""")).containsExactly("PASS t");
    }
}
