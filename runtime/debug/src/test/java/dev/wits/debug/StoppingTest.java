package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.SourceFile;
import dev.wits.protocol.message.StopReason;
import dev.wits.runtime.Simulation;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class StoppingTest extends DebugTestBase {
    @Test
    void aGameThatOffersNothingRefusesTouchesAndAsksForARestartWhenItsScenarioChanges() throws Exception {
        String files = Game.GUARD + "<Scenario Name='Yard'><Entity Name='crate' X='1'/></Scenario>";
        attachAtStart(files);
        Report.Answer answer = debugger.ask(id -> new Request.Remove(id, debugger.idOf("ann")));
        assertThat(answer.ok()).isFalse();
        assertThat(answer.text()).isEqualTo("This game does not let a debugger remove a body.");

        String edited = "<Wits>" + files.replace("X='1'", "X='2'") + "</Wits>";
        debugger.send(new Request.Reload(List.of(new SourceFile("main.wits.xml", edited))));
        Report.Controls controls = debugger.next(Report.Controls.class);
        assertThat(controls.offers()).isEmpty();
        assertThat(controls.needsRestart()).containsExactly("The scenario's entities or markers have changed.");
    }

    @Test
    void aBreakpointStopsEachAgentBeforeTheNodeRuns() throws Exception {
        attachAtStart(Game.GUARD);
        debugger.breakAt("Job#work");

        assertThat(debugger.stopAfter(CONTINUE))
                .isEqualTo(new Report.Stopped(
                        StopReason.BREAKPOINT,
                        1,
                        debugger.idOf("ann"),
                        "Job#work",
                        List.of("Main#call"),
                        "Work is about to start."));
        assertThat(game.worked).hasValue(0);

        assertThat(debugger.stopAfter(CONTINUE).agent()).isEqualTo(debugger.idOf("bob"));
        assertThat(debugger.now().followed()).isEqualTo(debugger.idOf("bob"));
        assertThat(game.worked).hasValue(1);

        debugger.breakAt();
        debugger.send(CONTINUE);
        debugger.next(Report.Resumed.class);
        game.awaitProgress();
    }

    @Test
    void aNodeWithoutAnIdIsFoundByItsPathAndAMissingOneIsReported() throws Exception {
        attachAtStart(Game.GUARD);
        debugger.breakAt("Main#deleted", "Job/Sequence/Wait");
        assertThat(debugger.next(Report.Trouble.class).message()).contains("Main#deleted", "older version");
        assertThat(debugger.stopAfter(CONTINUE).node()).isEqualTo("Job/Sequence/Wait");
    }

    @Test
    void stepNodeVisitsEachNodeThatTheFollowedAgentStarts() throws Exception {
        attachAtStart(Game.GUARD);
        debugger.send(new Request.Follow(debugger.idOf("bob")));
        for (String node : List.of("Main#root", "Main#pick", "Main#count", "Main#call", "Job#steps", "Job#work")) {
            Report.Stopped stop = debugger.stopAfter(new Request.StepNode());
            assertThat(List.of(stop.reason(), stop.agent(), stop.node()))
                    .containsExactly(StopReason.STEP, debugger.idOf("bob"), node);
        }
    }

    @Test
    void stepTickFinishesTheTickUnderWayAndThenPlaysOneAtATime() throws Exception {
        attachAtStart(Game.GUARD);
        debugger.stopAfter(new Request.StepNode());
        for (int tick = 1; tick <= 3; tick++) {
            assertThat(debugger.stopAfter(new Request.StepTick()))
                    .isEqualTo(new Report.Stopped(
                            StopReason.STEP, tick, null, null, List.of(), "The game stands between two ticks."));
            assertThat(game.ticks).hasValue(tick);
        }
    }

    @Test
    void aPausedGameStandsStillAndKeepsItsWindowAliveOnItsOwnThread() throws Exception {
        BlockingQueue<String> threads = new LinkedBlockingQueue<>();
        play(
                Game.GUARD,
                DebugOptions.defaults()
                        .whileStopped(() -> threads.add(Thread.currentThread().getName())));
        debugger = new Debugger(game.announcement());
        Report.Stopped stop = debugger.stopAfter(new Request.Pause());
        assertThat(stop.reason()).isEqualTo(StopReason.PAUSE);
        for (int call = 0; call < 5; call++) {
            assertThat(threads.take()).isEqualTo("game");
        }
        assertThat(game.ticks).hasValue((int) stop.tick());
    }

    @Test
    void breakpointNodesAndFalseTrapsStopToo() throws Exception {
        attachAtStart("""
                <Tree Name="Main"><Sequence>
                  <Breakpoint Id="never" When="false"/><Trap Id="sound" That="true"/>
                  <Breakpoint Id="look"/><Trap Id="sprung" That="time > 100"/>
                </Sequence></Tree>""");
        Report.Stopped first = debugger.stopAfter(CONTINUE);
        Report.Stopped second = debugger.stopAfter(CONTINUE);
        assertThat(List.of(first.reason(), first.node(), second.reason(), second.node()))
                .containsExactly(StopReason.BREAKPOINT_NODE, "Main#look", StopReason.TRAP, "Main#sprung");
    }

    @Test
    void aTimeoutDoesNotExpireWhileTheGameIsStoppedInsideIt() throws Exception {
        attachAtStart("""
                <Tree Name="Main"><Timeout Id="limit" Duration="0.3s">
                  <Sequence><Action Id="work" Type="Work"/><Wait Duration="0.1s"/></Sequence>
                </Timeout></Tree>""");
        debugger.breakAt("Main#work");
        debugger.stopAfter(CONTINUE);
        Thread.sleep(1000);
        debugger.breakAt();
        debugger.stopAfter(new Request.StepTick());
        debugger.stopAfter(new Request.StepTick());
        assertThat(debugger.mind().nodes())
                .contains(new NodeState("Main#limit", List.of(), NodeState.Status.SUCCESS, 2, false, null, null, null));
    }

    @Test
    void theTraceIsTheSameWithADebuggerAsWithout() throws Exception {
        Simulation alone = new Game(Game.GUARD).simulation;
        Simulation.Trace expected = alone.startTrace();
        for (int tick = 0; tick < 200; tick++) {
            alone.tick(0.1);
        }

        game = new Game(Game.GUARD);
        Simulation.Trace watched = game.simulation.startTrace();
        game.start(state, HOLD, 200);
        attachAtStart();
        debugger.breakAt("Job#work", "Main#count");
        for (int stop = 0; stop < 10; stop++) {
            debugger.stopAfter(CONTINUE);
            debugger.stopAfter(new Request.StepNode());
            debugger.send(new Request.Follow(debugger.idOf("ann")));
            debugger.stopAfter(new Request.StepTick());
        }
        debugger.breakAt();
        debugger.send(CONTINUE);
        game.awaitEnd();

        assertThat(watched.hash()).isEqualTo(expected.hash());
    }
}
