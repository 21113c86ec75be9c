package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.VariableState;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.runtime.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WatchingTest extends DebugTestBase {
    @Test
    void aFrameShowsTheRunningPathLastResultsAndVariables() throws Exception {
        attachAtStart(Game.GUARD);
        assertThat(debugger.now().agents())
                .extracting(AgentInfo::name, AgentInfo::behavior)
                .containsExactly(tuple("ann", "Main"), tuple("bob", "Main"));
        debugger.stopAfter(new Request.StepTick());
        debugger.send(new Request.Follow(debugger.idOf("bob")));
        debugger.next(Report.Frame.class);
        GameSnapshot frame = debugger.now();

        assertThat(List.of(frame.tick(), frame.time(), frame.followed()))
                .containsExactly(1L, 0.1, debugger.idOf("bob"));
        assertThat(debugger.mind().nodes())
                .extracting(node -> node.node() + " " + node.status())
                .containsExactly(
                        "Main#root RUNNING",
                        "Main#pick SUCCESS",
                        "Main#flee REFUSED",
                        "Main#count SUCCESS",
                        "Main#call RUNNING",
                        "Job#steps RUNNING",
                        "Job#work SUCCESS",
                        "Job/Sequence/Wait RUNNING");
        assertThat(debugger.mind().variables())
                .containsExactly(
                        new VariableState("health", "Float", "Agent", "100", null),
                        new VariableState(
                                "rounds", "Int", "Team", "2", new VariableWrite("bob's Set rounds", "Main#count", 1)),
                        new VariableState("self.position", "Vector", "Body", "(5, 0)", null),
                        new VariableState("Job.Pace", "Float", "Parameter", "12.5", null));
    }

    @Test
    void theWorldIsDrawnOnTheGamesThreadAndAShapeNamesItsAgent() throws Exception {
        play(Game.GUARD, HOLD);
        game.drawing = shapes -> {
            shapes.bounds(1, 2, 10, 20);
            shapes.layer("Mud");
            shapes.rectangle(1, 2, 3, 4, 0x80112233);
            shapes.layer("");
            shapes.line(0, 0, Double.NaN, 1, 0xFFFFFFFF);
            Entity bob = game.simulation.agents().get(1).entity();
            shapes.character(bob, 0.5, 0xFF0000FF, 1.5);
            shapes.owner(bob);
            shapes.text(0, 0, Thread.currentThread().getName(), 0xFFFFFFFF);
        };
        attachAtStart();
        assertThat(debugger.now().view()).isEqualTo(new WorldBounds(1, 2, 11, 22));
        assertThat(debugger.now().shapes())
                .containsExactly(
                        new Shape(
                                Shape.Kind.POLYGON,
                                List.of(1.0, 2.0, 4.0, 2.0, 4.0, 6.0, 1.0, 6.0),
                                0,
                                "#11223380",
                                true,
                                null,
                                null,
                                "Mud",
                                null),
                        new Shape(
                                Shape.Kind.CIRCLE,
                                List.of(5.0, 0.0),
                                0.5,
                                "#0000ffff",
                                true,
                                null,
                                debugger.idOf("bob"),
                                null,
                                null,
                                new Shape.Body(debugger.idOf("bob"), 0.0, 1.0),
                                null),
                        new Shape(
                                Shape.Kind.TEXT,
                                List.of(0.0, 0.0),
                                0,
                                "#ffffffff",
                                true,
                                "game",
                                null,
                                null,
                                null,
                                null,
                                debugger.idOf("bob")));
    }

    @Test
    void shapesHaveHeightsOnceThereAreStoreys() throws Exception {
        play(Game.GUARD, HOLD);
        game.drawing = shapes -> {
            shapes.storey(0, 2.5);
            shapes.storey(3, 6);
            shapes.storey(1, 2);
            shapes.circle(0, 0, 1, 0);
            shapes.heights(3, 1);
            shapes.circle(0, 0, 1, 0);
            shapes.entity(game.simulation.agents().get(1).entity(), 0.5, 0);
        };
        attachAtStart();
        assertThat(debugger.now().view().storeys())
                .containsExactly(new WorldBounds.Storey(0, 2.5), new WorldBounds.Storey(3, 6));
        assertThat(debugger.now().shapes())
                .extracting(Shape::heights)
                .containsExactly(null, new Shape.Heights(1, 3), new Shape.Heights(0, 0));
    }

    @Test
    void whatIsCachedIsDrawnAgainOnlyWhenItsKeyChanges() throws Exception {
        play(Game.GUARD, HOLD);
        AtomicInteger drawings = new AtomicInteger();
        game.drawing = shapes ->
                shapes.cached(game.simulation.ticks() / 3, inner -> inner.circle(drawings.incrementAndGet(), 0, 1, 0));
        attachAtStart();
        List<Double> places = new ArrayList<>();
        for (int tick = 1; tick <= 4; tick++) {
            debugger.send(new Request.StepTick());
            debugger.next(Report.Stopped.class);
            places.add(debugger.now().shapes().get(0).points().get(0));
        }
        assertThat(places).containsExactly(1.0, 1.0, 2.0, 2.0);
    }

    @Test
    void shapesThatStayAreNotSentAgainWhereverTheyMoveInTheList() throws Exception {
        play(Game.GUARD, HOLD);
        LongFunction<List<Long>> places = tick -> LongStream.range(0, 12)
                .filter(x -> x % 4 != tick % 4 || x > 7)
                .boxed()
                .toList();
        game.drawing = shapes -> places.apply(game.simulation.ticks()).forEach(x -> shapes.circle((double) x, 0, 1, 0));
        attachAtStart();
        for (int tick = 1; tick < 6; tick++) {
            debugger.send(new Request.StepTick());
            assertThat(debugger.next(Report.Frame.class).world().shapes()).hasSize(2);
            debugger.next(Report.Stopped.class);
            assertThat(debugger.now().shapes())
                    .extracting(shape -> shape.points().get(0).longValue())
                    .isEqualTo(places.apply(tick));
        }
    }

    @Test
    void aGameThatDrawsNothingStillShowsItsAgents() throws Exception {
        attachAtStart(Game.GUARD);
        assertThat(debugger.now().shapes())
                .extracting(Shape::agent)
                .containsExactly(debugger.idOf("ann"), debugger.idOf("bob"));
        assertThat(debugger.now().view().maxX()).isGreaterThan(5);
    }

    @Test
    void logLinesAndFaultsReachTheDebugger() throws Exception {
        attachAtStart("""
                <Tree Name="Main"><Variable Name="enemy" Type="Target"/>
                <Sequence><Log Message="I am {self.name}"/><Log Message="{enemy.name}"/></Sequence></Tree>""");
        debugger.send(CONTINUE);
        assertThat(debugger.next(Report.Log.class))
                .isEqualTo(new Report.Log(1, 0.1, "ann", "I am ann", "Main/Sequence/Log"));
        Report.Fault fault = debugger.next(Report.Fault.class);
        assertThat(fault.file() + ":" + fault.line()).isEqualTo("main.wits.xml:2");
        assertThat(fault.message()).contains("null", "ann");
    }

    @Test
    void anAgentThatComesBackUnderItsNameIsFollowedAgain() throws Exception {
        attachAtStart(Game.GUARD);
        long firstLife = debugger.idOf("ann");
        game.betweenTicks(() -> {
            game.simulation.agents().get(0).despawn();
            game.simulation.spawn("Main", new Game.Person("ann", 0));
        });
        debugger.stopAfter(new Request.StepTick());
        assertThat(debugger.now().agents()).extracting(AgentInfo::name).containsExactly("bob", "ann");
        assertThat(debugger.now().followed()).isEqualTo(debugger.idOf("ann")).isNotEqualTo(firstLife);

        debugger.send(new Request.Follow(firstLife));
        assertThat(debugger.next(Report.Trouble.class).message()).contains("no agent " + firstLife);
    }

    @Test
    void inACrowdEveryAgentHasAHistoryAndAmongTooManyANewcomerOnceItIsFollowed() throws Exception {
        game = new Game(Game.GUARD);
        IntStream.range(0, 1000).forEach(i -> game.simulation.spawn("Main", new Game.Person("extra-" + i, i)));
        game.start(state, HOLD, Integer.MAX_VALUE);
        attachAtStart();
        debugger.tick(2);

        GameSnapshot first = debugger.history.at(1);
        assertThat(first.agents())
                .hasSize(1002)
                .allSatisfy(agent -> assertThat(first.mind(agent.id()).nodes())
                        .contains(new NodeState(
                                "Main#count", List.of(), NodeState.Status.SUCCESS, 1, false, null, null, null)));

        game.betweenTicks(() ->
                IntStream.range(0, 1000).forEach(i -> game.simulation.spawn("Main", new Game.Person("late-" + i, i))));
        debugger.send(new Request.StepTick());
        assertThat(debugger.next(Report.Trouble.class).message()).contains("more than 2,000 agents");
        debugger.next(Report.Stopped.class);
        debugger.send(new Request.Follow(debugger.idOf("late-900")));
        debugger.tick(1);

        assertThat(debugger.now().minds()).hasSize(1003).containsKey(debugger.idOf("late-900"));
        assertThat(debugger.mind().nodes()).isNotEmpty();
    }

    @Test
    void aGameThatIsJoinedWhileItRunsSendsFramesOfLaterAndLaterTicks() throws Exception {
        play(Game.GUARD, DebugOptions.defaults().named("Small game"));
        game.awaitProgress();
        debugger = new Debugger(game.announcement());
        assertThat(debugger.next(Report.Welcome.class).game()).isEqualTo("Small game");
        long first = debugger.next(Report.Frame.class).tick();
        assertThat(first).isGreaterThan(1);
        assertThat(debugger.next(Report.Frame.class).tick()).isGreaterThan(first);
    }
}
