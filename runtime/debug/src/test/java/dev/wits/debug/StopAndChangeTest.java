package dev.wits.debug;

import static dev.wits.debug.remote.RemoteGame.GUARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.debug.remote.RemoteGame;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.BreakpointSpec.On;
import dev.wits.protocol.message.ForcedNode;
import dev.wits.protocol.message.NodeUsage;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.StopReason;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StopAndChangeTest extends RemoteGameTestBase {
    @Test
    void aConditionalBreakpointStopsOnlyTheMatchingAgentBeforeTheNodeRuns() throws Exception {
        attachAtStart(GUARD);
        debugger.breakOn(BreakpointSpec.at("Main#blink").when("self.position.x > 1"));
        assertThat(debugger.nameOf(debugger.goOn())).isEqualTo("bob");
        assertThat(game.output()).containsExactly("ann starts blinking");
    }

    @Test
    void hitCountsAgentFiltersEndingsAndLogsNarrowABreakpoint() throws Exception {
        attachAtStart(
                "<Tree Name='Main' Blackboard='Mind'><Set Id='hurt' Variable='health' Value='health - 1'/></Tree>");
        debugger.breakOn(
                BreakpointSpec.at("Main#hurt").on(On.SUCCESS).only("b*").fromHit(3),
                BreakpointSpec.at("Main#hurt").only("ann").logging("health is {health}"));
        debugger.send(new Request.Continue());
        assertThat(debugger.next(Report.Log.class).message()).isEqualTo("health is 100.0");
        Report.Stopped stop = debugger.next(Report.Stopped.class);
        assertThat(List.of(
                        debugger.nameOf(stop),
                        stop.tick(),
                        debugger.evaluate("health").text()))
                .containsExactly("bob", 3L, "97");

        debugger.breakOn(BreakpointSpec.at("Main#hurt").when("helth > 0"));
        assertThat(debugger.next(Report.Trouble.class).message()).contains("Main#hurt", "'health'");
    }

    @Test
    void aChangeOfAVariableAndAnAbortStopTheGame() throws Exception {
        attachAtStart(GUARD);
        debugger.breakOn(
                BreakpointSpec.onChange("health").when("health < 50").only("ann"),
                BreakpointSpec.at("Main#walk").on(On.ABORT));
        assertThat(debugger.goOn())
                .extracting(Report.Stopped::node, Report.Stopped::detail)
                .containsExactly("Main#heal", "Heal has changed health to 42.");
        assertThat(debugger.set("health", "10").ok()).isTrue();
        assertThat(debugger.goOn().detail()).isEqualTo("Walk has been aborted.");
    }

    @Test
    void statesTransitionsOptionsAndPickersTakeBreakpoints() throws Exception {
        attachAtStart("""
                <Machine Name="Main" Blackboard="Mind">
                  <State Id="idle" Name="Idle"><Transition Id="go" After="0.1s" To="Busy"/></State>
                  <State Id="busy" Name="Busy"><Do><Run Behavior="Jobs"/></Do></State>
                </Machine>
                <Utility Name="Jobs"><Option Id="job" Name="Job"><Target Id="near" Type="EntityPicker"/><Do><Action Type="Work"/></Do></Option></Utility>""");
        debugger.breakOn(Stream.of(
                        BreakpointSpec.at("Main#idle").on(On.END),
                        BreakpointSpec.at("Main#go"),
                        BreakpointSpec.at("Main#busy"),
                        BreakpointSpec.at("Jobs#near"),
                        BreakpointSpec.at("Jobs#job"))
                .map(each -> each.only("ann"))
                .toArray(BreakpointSpec[]::new));
        for (String node : List.of("Main#go", "Main#idle", "Main#busy", "Jobs#near", "Jobs#job")) {
            assertThat(debugger.goOn().node()).isEqualTo(node);
        }
    }

    @Test
    void anEditedVariableTakesEffectAndABadOneChangesNothing() throws Exception {
        attachAtStart(GUARD);
        debugger.tick(1);
        assertThat(debugger.set("health", "'low'"))
                .extracting(Report.Answer::ok)
                .isEqualTo(false);
        assertThat(debugger.set("helth", "1").text()).contains("'health'");
        assertThat(debugger.set("enemy", "bob").text()).isEqualTo("bob");
        assertThat(debugger.set("place", "1,5, 2").text()).contains("write 1.5, 2 for a decimal, or 1, 5, 2 for");
        assertThat(debugger.evaluate("vector(1,5, 2)").text()).contains("write vector(1.5, 2) for a decimal");
        assertThat(debugger.set("health", "1,5").text()).contains("decimal comma; write 1.5");
        assertThat(debugger.set("place", "1,5").text()).isEqualTo("(1, 5)");
        assertThat(debugger.set("place", "(1, 2)").text()).isEqualTo("(1, 2)");
        assertThat(debugger.set("health", "health / 10").text()).isEqualTo("10");
        debugger.tick(1);
        assertThat(game.output()).contains("ann starts fleeing").doesNotContain("bob starts fleeing");
    }

    @Test
    void aTrapCanBeMendedAndLeft() throws Exception {
        attachAtStart(
                "<Tree Name='Main' Blackboard='Mind'><Sequence><Trap That='enemy != null'/><Action Type='Work' Label='on'/></Sequence></Tree>");
        Report.Stopped stop = debugger.goOn();
        assertThat(stop.reason()).isEqualTo(StopReason.TRAP);
        assertThat(stop.detail()).contains("`enemy != null` was false: enemy was null");
        debugger.set("enemy", "bob");
        assertThat(debugger.nameOf(debugger.goOn())).isEqualTo("bob");
        assertThat(game.output()).singleElement().asString().startsWith("ann starts");
    }

    @Test
    void anEventCanBeSentAndAResultForced() throws Exception {
        attachAtStart("""
                <EventType Name="hit"><Parameter Name="damage" Type="Float"/></EventType>
                <Tree Name="Main"><Sequence>
                  <WaitFor Event="hit"/><Log Message="{event.damage}"/>
                  <Action Id="first" Type="Work" Label="first"/><Action Id="second" Type="Work" Label="second"/><Log Message="through"/>
                </Sequence></Tree>""");
        assertThat(debugger.ask(id -> new Request.SendEvent(id, "hit", Map.of("damge", "1")))
                        .text())
                .contains("'damage'");
        debugger.ask(id -> new Request.SendEvent(id, "hit", Map.of("damage", "2 + 5")));
        debugger.tick(1);
        debugger.send(new Request.SetForced(
                List.of(new ForcedNode("Main#first", true, "ann"), new ForcedNode("Main#second", true, null))));
        debugger.tick(1);
        assertThat(game.output()).containsExactly("ann says 7.0", "ann starts first", "ann says through");
        assertThat(debugger.why("Main#second").text()).contains("forced");
    }

    @Test
    void theConsoleRunsGroovyAndSurvivesItsMistakes() throws Exception {
        attachAtStart(GUARD);
        assertThat(debugger.evaluate("for (i in 1..3) { health -= i }\nhealth * 2"))
                .isEqualTo(new Report.Answer(1, true, "188.0"));
        assertThat(debugger.evaluate("helth").text()).contains("'health'");
        assertThat(debugger.evaluate("health = 0; while (true) {}").text()).contains("100,000 times");
        assertThat(debugger.evaluate("System.exit(1);").ok()).isFalse();
        assertThat(debugger.evaluate("enemy.name").text()).contains("enemy is null");
        assertThat(debugger.evaluate("health").text()).isEqualTo("94");
    }

    @Test
    void aReloadKeepsAnUnchangedActionAbortsADeletedOneOnceAndRefusesABrokenFile() throws Exception {
        attachAtStart(GUARD);
        debugger.breakOn(BreakpointSpec.at("Main#flee"));
        debugger.tick(4);
        List<String> before = game.output();
        assertThat(before).endsWith("bob starts walking");

        assertThat(reload(GUARD.replace("0.2s", "0.3s"))).isEqualTo(new Report.Reloaded(4, true, List.of(), false));
        Report.Reloaded refused = reload(GUARD.replace("<Wait", "<Wiat"));
        assertThat(refused.accepted()).isFalse();
        assertThat(refused.notes()).singleElement().asString().contains("main.wits.xml:", "Wait");
        debugger.tick(2);
        assertThat(game.output()).isEqualTo(before);

        assertThat(reload(GUARD.replaceFirst("<Action Id=\"walk\".*", "")).notes())
                .containsExactly("ann, bob: Main/Priorities/Patrol/Walk was aborted");
        debugger.set("health", "1");
        assertThat(debugger.goOn().node()).isEqualTo("Main#flee");
        assertThat(game.output()).containsOnlyOnce("ann aborts walking", "bob aborts walking");
    }

    @Test
    void aReloadAtABreakpointWaitsForTheTickToEnd() throws Exception {
        attachAtStart(GUARD);
        debugger.breakOn(BreakpointSpec.at("Main#blink").only("ann"));
        debugger.goOn();
        Files.writeString(
                game.folder().resolve("main.wits.xml"),
                RemoteGame.file(GUARD.replace("blinking", "winking")).text());
        debugger.send(new Request.Reload(List.of()));
        debugger.send(new Request.StepTick());
        assertThat(debugger.next(Report.Reloaded.class)).isEqualTo(new Report.Reloaded(1, true, List.of(), false));
        assertThat(debugger.next(Report.Sources.class).files().get(0).text()).contains("winking");
        assertThat(game.output()).containsExactly("ann starts blinking", "bob starts blinking");
    }

    @Test
    void aSurveyCountsRunsAndFindsWhoIsStuckAndWhoFlips() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind"><Parallel Restart="true" Fail="All">
                  <Set Id="toggle" Variable="alert" Value="!alert" When="self.name == 'bob'"/>
                  <Selector Reactive="true">
                    <Action Id="never" Type="Work" When="false"/>
                    <Action Id="hide" Name="Hide" Type="Work" When="alert" While="alert"/>
                    <Action Id="walk" Name="Walk" Type="Work"/>
                  </Selector>
                </Parallel></Tree>""");
        debugger.send(new Request.Survey(true));
        debugger.tick(120);
        debugger.send(new Request.Survey(false));
        Report.Survey survey = debugger.next(Report.Survey.class);
        assertThat(List.of(survey.ticks(), survey.agents())).containsExactly(120L, 2);
        assertThat(survey.nodes())
                .extracting(NodeUsage::node, NodeUsage::starts)
                .contains(tuple("Main#toggle", 120L), tuple("Main#never", 0L), tuple("Main#hide", 60L));
        assertThat(survey.nodes())
                .allSatisfy(tally -> assertThat(tally.nanos() > 0).isEqualTo(tally.starts() > 0));
        assertThat(survey.suspects())
                .extracting(suspect -> suspect.name() + " " + suspect.text())
                .containsExactly("ann has been in Walk for 12 s", "bob flipped between Hide and Walk, last at 12.0 s");
    }

    @Test
    void theTraceIsTheSameWithADebuggerWatchingAsWithout() throws Exception {
        String restless = """
                <Utility Name="Main" Blackboard="Mind" Select="Weighted">
                  <Option Id="a" Name="A" When="health > 50 || alert" Cooldown="0.3s"><Consideration Type="Random"/><Do><Set Variable="health" Value="health - 1"/></Do></Option>
                  <Option Name="B"><Target Type="PositionPicker" Count="4"><Picker Type="WeightBasedRandom"/></Target><Do><Wait Id="b" Duration="0.1s..0.5s" While="distance(self, candidate) > 0"/></Do></Option>
                </Utility>""";
        List<String> alone;
        try (RemoteGame unwatched = RemoteGame.playing(folder, restless, 300)) {
            unwatched.process().waitFor();
            alone = unwatched.output();
        }
        attachTo(RemoteGame.waiting(folder, restless, 300));
        debugger.send(new Request.Survey(true));
        debugger.breakOn(
                BreakpointSpec.at("Main#b").when("health < 100"),
                BreakpointSpec.onChange("health").logging("{health}"));
        for (int i = 0; i < 10; i++) {
            debugger.goOn();
            debugger.evaluate("distance(self, entity('bob'))");
            debugger.stopAfter(new Request.StepNode());
        }
        debugger.breakOn(BreakpointSpec.at("Main#a").when("false"));
        debugger.send(new Request.Continue());
        game.process().waitFor();
        assertThat(game.output()).isEqualTo(alone).singleElement().asString().startsWith("trace ");
    }

    private Report.Reloaded reload(String definitions) throws InterruptedException {
        debugger.send(new Request.Reload(List.of(RemoteGame.file(definitions))));
        return debugger.next(Report.Reloaded.class);
    }
}
