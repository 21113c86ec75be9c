package dev.wits.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddingTest {
    static final class Walker implements Body {
        double x;

        @Override
        public double x() {
            return x;
        }
    }

    private static Action walk(Setup node) {
        TargetValue to = node.target("To");
        FloatValue speed = node.number("Speed", 2);
        IntKey steps = node.intState();
        IntKey took = node.integerOut("Took");
        node.help("Walks along x.").describe("Speed").unit("m/s").range(0, 10);
        return agent -> {
            Walker walker = agent.body(Walker.class);
            walker.x += speed.get(agent) * agent.deltaTime();
            steps.set(agent, steps.get(agent) + 1);
            took.set(agent, steps.get(agent));
            return walker.x >= to.get(agent).x() ? Status.SUCCESS : Status.RUNNING;
        };
    }

    @Test
    void anActionReadsItsParametersAndHasFreshStateForEachAgentAndStart() {
        Library library = Rig.load(
                        Library.builder().action("Walk", EmbeddingTest::walk),
                        Rig.BOARD + Rig.tree("Main", "<Action Type='walk' To='6, 0' Speed='{x}' Took='{n}'/>"))
                .build();
        Simulation simulation = library.simulate(World.EMPTY, 1);
        Agent slow = simulation.spawn("Main", new Walker());
        Agent fast = simulation.spawn("Main", new Walker());
        slow.set(library.floatKey("Board", "x"), 2);
        fast.set(library.floatKey("Board", "x"), 3);

        IntStream.range(0, 3).forEach(i -> simulation.tick(1));

        IntKey took = library.intKey("Board", "n");
        assertThat(List.of(took.get(slow), took.get(fast))).containsExactly(3, 1);
    }

    @Test
    void thePaletteDeclaresWhatTheFactoriesAskedForAndLoadsAsAFile() {
        Library.Builder game = Library.builder()
                .action("Walk", EmbeddingTest::walk)
                .event("hit", event -> event.parameter("damage", "Float").help("How much <harm>."))
                .floatProperty("along", "How far it has come.", Walker.class, walker -> walker.x);
        String palette = game.palette();

        assertThat(palette).contains("""
                  <ActionType Name="Walk" Help="Walks along x.">
                    <Parameter Name="To" Type="Target"/>
                    <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s" Min="0" Max="10"/>
                    <Parameter Name="Took" Type="Int" Direction="Out"/>
                  </ActionType>
                """);
        game.load("palette.wits.xml", new ByteArrayInputStream(palette.getBytes(StandardCharsets.UTF_8)));
        Library library = Rig.load(game, """
                        <Tree Name="Main">
                          <Sequence><Action Type="Walk" To="1, 0"/><Condition That="self.along == 2"/></Sequence>
                        </Tree>""").build();
        Simulation simulation = library.simulate(World.EMPTY, 1);
        Agent agent = simulation.spawn("Main", new Walker());
        simulation.tick(1);
        assertThat(agent.status()).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", quoteCharacter = '"', textBlock = """
            <ActionType Name='Fly'/><Tree Name='T'><Action Type='Fly'/></Tree> -> does not provide the action type 'Fly'
            <ActionType Name='Walk'><Parameter Name='Speed' Type='String'/></ActionType><Tree Name='T'><Action Type='Walk'/></Tree> -> reads Speed as a Float
            <PropertyType Name='age' Type='Int'/><Tree Name='T'><Log Message='{self.age}'/></Tree> -> does not provide the property 'age'
            """)
    void whatTheFilesDeclareMustMatchTheGame(String definitions, String message) {
        assertThatThrownBy(() -> Rig.load(Library.builder().action("Walk", EmbeddingTest::walk), definitions)
                        .build())
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith("test.wits.xml:2:")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"start", "tick", "stop"})
    void anActionThatThrowsIsReportedOnceAndTheOthersGoOn(String where) {
        List<Ending> endings = new ArrayList<>();
        Action broken = new Action() {
            @Override
            public void start(Agent agent) {
                failIn("start");
            }

            @Override
            public Status tick(Agent agent) {
                failIn("tick");
                return Status.FAILURE;
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                endings.add(ending);
                failIn("stop");
            }

            private void failIn(String method) {
                if (method.equals(where)) {
                    throw new AssertionError("no legs");
                }
            }
        };
        Rig rig = new Rig(
                "<Selector Name='Try'><Action Type='Broken'/><Log Message='{self.name}'/></Selector>",
                "",
                builder -> builder.action("Broken", node -> broken));
        rig.spawn("bob", "Red");

        assertThat(rig.ticks(2)).containsOnly("ann bob");
        assertThat(endings).hasSize(4).containsOnly(Ending.FAILURE);
        assertThat(rig.faults).singleElement().satisfies(fault -> {
            assertThat(fault.toString()).startsWith("test.wits.xml:12:").contains("no legs", "agent ann");
            assertThat(fault.nodePath()).isEqualTo("Main/Try/Broken");
            assertThat(fault.cause()).containsInstanceOf(AssertionError.class);
        });
    }

    @Test
    void aFaultExceptionIsReportedInItsOwnWords() {
        Rig rig = new Rig("<Action Type='Walk'/>", "", builder -> builder.action("Walk", EmbeddingTest::walk));

        assertThat(rig.results(1)).isEqualTo("F");
        assertThat(rig.faults.get(0).message()).startsWith("this needs an agent whose body is a Walker");
    }

    @Test
    void anInstantActionThatKeepsRunningFails() {
        Rig rig = Rig.of("<Action Type='I'/>").returns("I", Status.RUNNING);

        assertThat(rig.tick()).isEqualTo("start:I failure:I");
        assertThat(rig.faults).singleElement().asString().contains("declared Instant");
    }

    @Test
    void aGamesControlTicksItsChildrenAndWhatItLeavesRunningIsAborted() {
        Rig rig = new Rig(
                "<Control Type='Race'><Action Type='A'/><Condition Type='Q'/></Control>",
                "",
                builder -> builder.control("Race", node -> (agent, children) -> {
                    children.tick(agent, 0);
                    return children.tick(agent, 1) == Status.SUCCESS ? Status.SUCCESS : Status.RUNNING;
                }));

        assertThat(rig.returns("Q", Status.FAILURE, Status.SUCCESS).ticks(2)).containsExactly("start:A", "abort:A");
    }

    @Test
    void aVariableFollowsItsEntityAndStaysNullOnceItIsRemoved() {
        Rig rig = Rig.of("<Log Message='{enemy?.position}'/>");
        Walker body = new Walker();
        Entity entity = rig.simulation.add(body);
        rig.agent.set(rig.library.targetKey("Board", "enemy"), entity);

        body.x = 4;
        assertThat(rig.tick()).isEqualTo("(4, 0)");
        rig.simulation.remove(entity);
        rig.simulation.add(body);
        assertThat(rig.tick()).isEqualTo("null");
    }

    @Test
    void anAgentCanTickLessOftenOrSleep() {
        Rig rig = Rig.of("<Log Message='{deltaTime}'/>");
        rig.agent.tickEvery(2);
        assertThat(rig.ticks(3)).containsExactly("1.0", "", "2.0");

        rig.agent.tickEvery(0);
        rig.agent.sleep();
        assertThat(rig.ticks(3)).containsOnly("");
        rig.agent.wake();
        assertThat(rig.tick()).isEqualTo("1.0");
    }

    @Test
    void aGameGivesTextVectorsAndTargetsThroughKeysPropertiesAndFunctions() {
        Rig rig = new Rig(
                "<Log Message='{word} {place} {self.letters} {self.shout} {same(self).name}'/>",
                "",
                builder -> builder.intProperty(
                                "letters", "", Body.class, body -> body.name().length())
                        .stringProperty("shout", "", Body.class, body -> body.name() + "!")
                        .targetFunction("same", call -> call.target("of")));
        rig.agent.set(rig.library.stringKey("Board", "word"), "hi");
        rig.library.vectorKey("Board", "place").set(rig.agent, 1, 2, 3);

        assertThat(rig.tick()).isEqualTo("hi (1, 2, 3) 3 ann! ann");
    }

    @Test
    void aSwapKeepsTheBlackboard() {
        Rig rig = Rig.of("<Action Type='A'/>", Rig.tree("Other", "<Log Message='{n}'/>"));
        rig.n(5).tick();
        rig.agent.swap("Other");

        assertThat(rig.tick()).isEqualTo("abort:A 5");
    }

    @Test
    void anAgentSpawnedDuringATickFirstRunsInTheNext() {
        Rig rig = new Rig(
                "<Once><Action Type='Summon'/></Once>",
                Rig.tree("Imp", "<Log Message='imp'/>"),
                builder -> builder.action("Summon", node -> agent -> {
                    agent.simulation().spawn("Imp");
                    return Status.SUCCESS;
                }));

        assertThat(rig.ticks(2)).containsExactly("", "imp");
    }

    @Test
    void aProgrammersSlipsAreNamed() {
        Rig rig = Rig.of("<AlwaysFail/>", "<Tree Name='Bare'><AlwaysFail/></Tree>");
        FloatKey x = rig.library.floatKey("Board", "x");

        assertThatThrownBy(() -> rig.simulation.spawn("main")).hasMessageContaining("did you mean 'Main'?");
        assertThatThrownBy(() -> rig.library.floatKey("Board", "flag")).hasMessageContaining("is a Bool, not a Float");
        assertThatThrownBy(() -> rig.simulation.spawn("Bare").set(x, 1)).hasMessageContaining("does not have");
        assertThatThrownBy(() -> rig.agent.set(x, Double.NaN)).hasMessageContaining("must be finite");
        assertThatThrownBy(() -> rig.simulation.tick(-1)).hasMessageContaining("not negative");
    }

    @Test
    void aScenarioPlacesEntitiesWithTheirArguments(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits>
                  <Tree Name="Say">
                    <Parameter Name="word" Type="String"/><Variable Name="n" Type="Int"/><Log Message="{word} {n}"/>
                  </Tree>
                  <Scenario Name="Start" Level="maps\\yard.map">
                    <Entity Name="ann" X="3" along="2" Behavior="Say" Word="hi"><Set Variable="n" Value="4"/></Entity>
                  </Scenario>
                </Wits>""");
        Library library = Library.builder()
                .floatProperty("along", "", Body.class, Body::x)
                .load(folder)
                .build();
        Scenario scenario = library.scenario().orElseThrow();
        Scenario.Placement ann = scenario.entities().get(0);
        Simulation simulation = library.simulate(World.EMPTY, scenario.seed());
        List<String> log = new ArrayList<>();
        simulation.onLog((agent, message) -> log.add(agent.name() + " " + message));

        ann.spawn(simulation, simulation.add(ann));
        simulation.tick(scenario.tickTime());

        assertThat(log).containsExactly("ann hi 4");
        assertThat(ann.properties()).isEqualTo(Map.of("along", 2.0));
        assertThat(scenario.level()).contains(folder.resolve("maps/yard.map"));
    }
}
