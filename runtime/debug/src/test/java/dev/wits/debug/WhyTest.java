package dev.wits.debug;

import static dev.wits.debug.remote.RemoteGame.GUARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.debug.remote.RemoteGame;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.protocol.why.Why;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WhyTest extends RemoteGameTestBase {
    @Test
    void itNamesTheFalseClauseItsValuesAndTheirLastWriter() throws Exception {
        attachAtStart(GUARD);
        debugger.tick(1);
        assertThat(debugger.why("Main#retreat").text())
                .isEqualTo(
                        "Retreat was held back by its guard at tick 1. `alert` was false, as it was from the start.");
        assertThat(debugger.why("Main#walk").text())
                .isEqualTo(
                        "Walk was not reached at tick 1. Patrol got no further than Wait. Wait starts running at tick 1.");

        debugger.tick(5);
        Why why = debugger.why("Main#flee");
        assertThat(why.sentences())
                .containsExactly(
                        "Flee was not reached at tick 6.",
                        "Retreat was held back by its guard on every tick since 1.",
                        "`(health + 1) * 1 < 31` was false: health was 42, set by Heal at tick 3.");
        assertThat(why.write()).isEqualTo(new VariableWrite("Heal", "Main#heal", 3));
        assertThat(why.culprit()).isEqualTo("Main#retreat");

        debugger.set("health", "35");
        debugger.tick(1);
        assertThat(debugger.why("Main#retreat").text()).endsWith("health was 35, set by the debugger at tick 6.");
    }

    @Test
    void aBranchThatWasPassedOverEarlierSaysWhatWasFalseThen() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind"><Selector Name="Choice">
                  <Sequence Name="Retreat" When="health &lt; 30"><Wait Id="hide" Name="Hide" Duration="9s"/></Sequence>
                  <Wait Name="Rest" Duration="9s"/>
                </Selector></Tree>""");
        debugger.tick(3);

        assertThat(debugger.why("Main#hide").text())
                .startsWith(
                        "Hide was not reached at tick 3. Choice had gone on to Rest. It gave up on Retreat at tick 1."
                                + " `health < 30` was false: health was 100");
    }

    @Test
    void itSaysWhichJobARunChoseAndGoesIntoIt() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind">
                  <Run Id="work" Name="Work" Behavior="{time > 0 &amp;&amp; health > 50 ? 'Dig' : 'Rest'}" Depth="3"/>
                </Tree>
                <Tree Name="Dig"><Parameter Name="Depth" Type="Int"/><Condition Id="deep" Name="Deep" That="Depth > 5"/></Tree>
                <Tree Name="Rest"><Parameter Name="Depth" Type="Float"/><Wait Id="nap" Duration="9s"/></Tree>""");
        debugger.tick(1);
        assertThat(debugger.why("Main#work").text()).contains("Work failed", "` was Dig.", "Depth was 3");
        assertThat(debugger.why("Rest#nap").text()).contains("When Work started", "` was Dig, not Rest.");

        debugger.set("health", "10");
        debugger.tick(2);
        assertThat(debugger.why("Main#work").text()).contains("has been running", "` was Rest.");
        assertThat(debugger.now().activity(debugger.now().followed()).detail()).isEqualTo("Rest");
        assertThat(debugger.mind().variable("Rest.Depth")).isPresent();
        assertThat(debugger.mind().variable("Dig.Depth")).isEmpty();
    }

    @Test
    void itGoesThroughOrNotCallsAndFaults() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind"><Selector Id="all">
                  <Condition Id="either" That="!(health > 1) || enemy != null"/>
                  <Condition Id="faulty" That="enemy.name == 'bob'"/>
                  <Run Id="call" Behavior="Job" Limit="{health}"/>
                  <Run Behavior="Never" When="false"/>
                </Selector></Tree>
                <Tree Name="Job"><Parameter Name="Limit" Type="Float"/><Condition Name="Low" That="Limit &lt; 5"/></Tree>
                <Tree Name="Never"><Wait Id="wait" Duration="1s"/></Tree>""");
        debugger.tick(1);
        assertThat(debugger.why("Main#either").text())
                .contains("`health > 1` was true: health was 100", "`enemy != null` was false: enemy was null");
        assertThat(debugger.why("Main#faulty").text()).contains("fault", "enemy is null");
        assertThat(debugger.why("Main#call").text())
                .contains("Job failed", "Low failed", "`Limit < 5` was false: Limit was 100");
        assertThat(debugger.why("Never#wait").text())
                .contains("not reached", "Never was held back", "`false` was false");
    }

    @Test
    void itSaysWhatIsSuspendedWhatKeepsItWaitingAndWhichItemALoopHas() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind"><Selector Name="Day" Reactive="true">
                  <Wait Name="Hide" Duration="99s" While="alert"/>
                  <Resumable Name="Chores"><Run Behavior="Oven"/></Resumable>
                </Selector></Tree>
                <Machine Name="Oven"><Variable Name="loaf" Type="Int"/><State Id="bake" Name="Bake"><Do><Sequence>
                  <ForEach In="{[]}" Into="loaf"><Chance Id="never"/></ForEach>
                  <ForEach Id="each" Name="Loaves" In="4, 5" Into="loaf"><Action Id="knead" Name="Knead" Type="Work"/></ForEach>
                </Sequence></Do></State></Machine>""");
        debugger.tick(1);
        assertThat(debugger.why("Oven#never").text()).endsWith("ForEach loaf succeeded at tick 1. It had no items.");
        assertThat(debugger.why("Oven#each").text()).isEqualTo("Loaves starts running at tick 1. `loaf` is 4.");

        debugger.set("alert", "true");
        debugger.tick(3);
        assertThat(debugger.why("Oven#bake").text())
                .startsWith("Bake has been suspended since tick 2. Oven has been suspended since tick 2."
                        + " It goes on when Chores runs again. Chores was not reached at tick 4.")
                .contains("Day got no further than Hide.", "`alert` is still true.");
        assertThat(debugger.why("Oven#knead").text())
                .startsWith("Knead was not reached at tick 4. It last ran at tick 2. Loaves has been suspended");

        debugger.set("alert", "false");
        debugger.tick(2);
        assertThat(debugger.why("Oven#bake").text())
                .isEqualTo("Bake has been active since tick 5. It went on from where it had been suspended."
                        + " At tick 5, Chores took over from Hide. `alert` was false, set by the debugger at tick 4.");
    }

    @Test
    void itSaysThatAParallelLeavesAnEndedChildAlone() throws Exception {
        attachAtStart("""
                <Tree Name="Main"><Parallel Name="Both">
                  <Action Name="Look" Type="Work"/>
                  <Sequence><Action Id="blink" Name="Blink" Type="Blink"/></Sequence>
                </Parallel></Tree>""");
        debugger.tick(3);

        assertThat(debugger.why("Main#blink").text())
                .isEqualTo("Blink was not reached at tick 3. It last ran at tick 1."
                        + " Both does not start a child again once that has ended, unless it has Restart.");
    }

    @Test
    void itSaysThatSensorsDecideNothingAndWhichWorkRepeats() throws Exception {
        attachAtStart("""
                <Machine Name="Main">
                  <State Name="Dig">
                    <Sensors><AlwaysFail Id="look" Name="Look"/></Sensors>
                    <Do Repeat="true"><Action Id="dig" Name="Swing" Type="Blink"/></Do>
                  </State>
                  <State Name="Rest"><Sensors><Chance Id="doze" Name="Doze"/></Sensors></State>
                </Machine>""");
        debugger.tick(2);

        assertThat(debugger.why("Main#look").text())
                .isEqualTo(
                        "Look failed on every tick since 1. Look is a sensor, so that decides nothing, and it starts again.");
        assertThat(debugger.why("Main#dig").text()).endsWith("The work of Dig repeats until that state is left.");
        assertThat(debugger.why("Main#doze").text()).contains("The sensors of Rest are off", "Rest is not active");
    }

    @Test
    void itGivesTheReasonOfAnActionThatFailsWithOne() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind"><Selector Id="all">
                  <Action Id="open" Name="Open" Type="Try" Excuse="{health > 50 ? 'The door is locked' : ''}"/>
                </Selector></Tree>""");
        debugger.tick(1);
        assertThat(debugger.why("Main#all").text()).endsWith("Open failed at tick 1. The door is locked.");

        debugger.set("health", "1");
        debugger.tick(1);
        assertThat(debugger.why("Main#open").text()).endsWith("The game's code gave no reason.");
    }

    @Test
    void forUtilityItNamesTheConsiderationThatLostIt() throws Exception {
        attachAtStart("""
                <Utility Name="Main" Blackboard="Mind" Compensate="false" Momentum="1">
                  <Option Id="rest" Name="Rest">
                    <Consideration Name="Safe" Type="Value" Of="0.9"/>
                    <Consideration Id="hurt" Name="Hurt" Type="Value" Of="110 - health" Max="100"/>
                    <Do><Action Id="nap" Name="Nap" Type="Work"/></Do>
                  </Option>
                  <Option Id="roam" Name="Roam" Weight="0.5"><Do><Action Type="Work"/></Do></Option>
                  <Option Id="flee" Name="Flee" When="alert"><Do><Action Type="Work"/></Do></Option>
                  <Option Id="chat" Name="Chat">
                    <Target Type="EntityPicker"><Filters><Filter Type="Expression" That="distance(self, candidate) &lt; 2"/></Filters></Target>
                    <Do><Action Type="Work"/></Do>
                  </Option>
                </Utility>""");
        debugger.tick(2);
        Why why = debugger.why("Main#rest");
        assertThat(why.text())
                .isEqualTo(
                        "Rest is not chosen. It scored 0.09, against 0.5 for Roam. It lost most by Hurt, which measured 10 and scored 0.1.");
        assertThat(why.culprit()).isEqualTo("Main#hurt");
        assertThat(debugger.why("Main#nap").text()).contains("Nap was not reached", "It lost most by Hurt");
        assertThat(debugger.why("Main#roam").text())
                .isEqualTo("Roam has been chosen since tick 1. It scored 0.5, against 0.09 for Rest.");
        assertThat(debugger.why("Main#flee").text()).contains("`alert` was false");
        assertThat(debugger.why("Main#chat").text()).contains("no target", "The filter Expression ruled out 1");
    }

    @Test
    void anOptionThatWinsByItsRankSaysSo() throws Exception {
        attachAtStart("""
                <Utility Name="Main" Blackboard="Mind">
                  <Option Id="ring" Name="Ring" Weight="0.1" Rank="1"><Do><Action Type="Work"/></Do></Option>
                  <Option Name="Shoot" Weight="0.5"><Do><Action Type="Work"/></Do></Option>
                </Utility>""");
        debugger.tick(1);
        assertThat(debugger.why("Main#ring").text())
                .endsWith("It scored 0.1, against 0.5 for Shoot, and has the higher rank: 1 against 0.");
    }

    @Test
    void forAMachineItSaysWhatEachWayInIsWaitingFor() throws Exception {
        attachAtStart("""
                <Machine Name="Main" Blackboard="Mind">
                  <State Name="Idle">
                    <Transition Id="weak" When="health &lt; 30" To="Hide"/>
                    <Transition Event="noise" To="Hide"/>
                    <Transition Id="late" After="5s" To="Sleep"/>
                  </State>
                  <State Id="hide" Name="Hide"><Transition Id="back" Event="calm" To="Idle"/></State>
                  <State Name="Sleep"/>
                </Machine>""");
        debugger.tick(2);
        assertThat(debugger.why("Main#hide").text())
                .contains(
                        "Hide is not active", "`health < 30` was false: health was 100", "waits for the event `noise`");
        assertThat(debugger.why("Main#late").text()).contains("`5s` after");
        assertThat(debugger.why("Main#back").text()).contains("Hide is not active");

        debugger.set("health", "5");
        debugger.tick(1);
        assertThat(debugger.why("Main#weak").text()).isEqualTo("The transition to Hide from Idle fired at tick 3.");
        assertThat(debugger.why("Main#hide").text())
                .isEqualTo(
                        "Hide has been active since tick 3. At tick 3, Hide was entered by the transition from Idle to Hide."
                                + " `health < 30` was true: health was 5, set by the debugger at tick 2.");
        assertThat(debugger.why("Main#hide").culprit()).isEqualTo("Main#weak");
    }

    @Test
    void aStateKeepsItsTransitionThroughAReloadAndOneThatIsAddedTooLateSaysSo() throws Exception {
        String machine = """
                <Machine Name="Main" Blackboard="Mind">
                  <Sensors><Set Name="Feel" Variable="health" Value="7"/></Sensors>
                  <State Id="idle" Name="Idle"><Transition After="0.1s" To="Dig"/></State>
                  <State Id="dig" Name="Dig"><Do><Action Type="Blink"/></Do><!-- --><Transition Event="noise" To="Idle"/></State>
                  <State Id="rest" Name="Rest"/>
                </Machine>""";
        attachAtStart(machine);
        debugger.tick(1);
        assertThat(debugger.why("Main#idle").text()).endsWith("At tick 1, Idle was entered when Main started.");
        assertThat(debugger.why("Main/Sensors").text())
                .startsWith("The sensors of Main have been on since tick 1.")
                .endsWith("Feel set `health` to 7 at tick 1.");
        debugger.tick(4);
        Why before = debugger.why("Main#dig");
        assertThat(before.text()).endsWith("Dig was entered by the transition from Idle to Dig, after `0.1s`.");

        String added = "<Transition Id='done' On='Success' To='Rest'/>";
        debugger.send(new Request.Reload(List.of(RemoteGame.file(machine.replace("<!-- -->", added)))));
        debugger.tick(1);

        assertThat(debugger.why("Main#dig")).isEqualTo(before);
        assertThat(debugger.why("Main#done").text())
                .startsWith("The transition to Rest from Dig cannot fire until Dig is entered again."
                        + " The work of Dig has already ended, in Success at tick 2,");

        debugger.ask(id -> new Request.SendEvent(id, "noise", Map.of()));
        debugger.tick(4);
        assertThat(debugger.why("Main#rest").text())
                .endsWith(
                        "Rest was entered by the transition from Dig to Rest, when the work of Dig ended in Success.");
    }

    @Test
    void aBranchAndWhatIsInsideItSayWhichBranchItTookOverFrom() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind"><Selector Reactive="true">
                  <Run Id="engage" Name="Engage" While="alert" Behavior="Fight"/>
                  <Wait Id="patrol" Name="Patrol" Duration="0.1s"/>
                </Selector></Tree>
                <Tree Name="Fight"><Action Id="shoot" Type="Work"/></Tree>""");
        debugger.tick(3);
        assertThat(debugger.why("Main#patrol").text()).doesNotContain("took over");

        debugger.set("alert", "true");
        debugger.tick(2);
        String tookOver = "At tick 4, Engage took over from Patrol. `alert` was true, set by the debugger at tick 3.";
        assertThat(debugger.why("Main#engage").text()).endsWith(tookOver);
        assertThat(debugger.why("Fight#shoot").text()).endsWith(tookOver);
        assertThat(debugger.now().activity(debugger.now().followed()).name()).isEqualTo("Engage");

        debugger.set("alert", "false");
        debugger.tick(3);
        assertThat(debugger.why("Main#patrol").text())
                .endsWith("At tick 6, Patrol took over from Engage. `alert` was false, set by the debugger at tick 5.");
    }

    @Test
    void itShowsTheFactsThatAGuardAskedAbout() throws Exception {
        attachAtStart("""
                <FactType Name="owes"><Parameter Name="coins" Type="Float"/></FactType>
                <Tree Name="Main" Blackboard="Mind"><Sequence>
                  <AddFact Name="Borrow" Fact="owes" coins="3"/><Wait Id="pay" Duration="1s" When="hasFact('owes', coins: health)"/>
                </Sequence></Tree>""");
        debugger.tick(1);

        assertThat(debugger.why("Main#pay").text())
                .contains("was false: health was 100", "the facts of owes were [[3.0]], set by Borrow at tick 1");
    }

    @Test
    void theMembersOfSetsAreExplainedAndStoppedAtWhereTheyAreIncluded() throws Exception {
        attachAtStart("""
                <ConsiderationSet Name="Hurt" Blackboard="Mind">
                  <Consideration Id="hurt" Name="Pain" Type="Value" Of="110 - health" Max="100"/>
                </ConsiderationSet>
                <OptionSet Name="Survival"><Option Id="rest" Name="Rest"><Include Set="Hurt"/><Do><Action Type="Work"/></Do></Option></OptionSet>
                <OptionSet Name="Healing"><Option Id="heal" Name="Heal"><Do><Action Type="Work"/></Do></Option></OptionSet>
                <GoapSet Name="Alarms" Blackboard="Mind">
                  <Goal That="alert"/>
                  <Step Id="shout" Name="Shout" When="health &lt; 50"><Effects><Set Variable="alert" Value="true"/></Effects></Step>
                  <Step Id="ring" Name="Ring"><Action Type="Work"/><Effects><Set Variable="alert" Value="true"/></Effects></Step>
                </GoapSet>
                <Utility Name="Unused" Blackboard="Mind"><Include Set="Survival"/></Utility>
                <Goap Name="Warn" Blackboard="Mind"><Include Id="steps" Set="Alarms"/></Goap>
                <Utility Name="Main" Blackboard="Mind">
                  <Include Id="options" Set="Survival"/>
                  <Option Name="Roam" Weight="0.5"><Do><Run Behavior="Warn"/></Do></Option>
                </Utility>
                <Archetype Name="Medic" Behavior="Main"><Extend Set="Survival" With="Healing"/></Archetype>""");
        debugger.tick(2);

        String lost = "Rest is not chosen. It scored 0.1, against 0.5 for Roam. It lost most by Pain";
        assertThat(debugger.why("Survival#rest").text()).startsWith(lost);
        assertThat(debugger.why("Survival#rest").culprit()).isEqualTo("Hurt#hurt");
        assertThat(debugger.why("Main#options").text()).startsWith("Include Survival brings in Rest. " + lost);
        assertThat(debugger.why("Healing#heal").text()).contains("only for archetypes that extend a set with it");
        assertThat(debugger.why("Alarms#shout").text()).contains("Shout was rejected", "The guard of Shout was false");
        assertThat(debugger.why("Warn#steps").text()).contains("Ring has been running since tick 1");

        debugger.breakOn(BreakpointSpec.at("Main#options").when("health < 10"));
        debugger.set("health", "5");
        assertThat(debugger.goOn().node()).isEqualTo("Survival#rest");
        debugger.breakOn(BreakpointSpec.at("Survival#rest").on(BreakpointSpec.On.END));
        debugger.set("health", "100");
        assertThat(debugger.goOn().node()).isEqualTo("Survival#rest");
    }
}
