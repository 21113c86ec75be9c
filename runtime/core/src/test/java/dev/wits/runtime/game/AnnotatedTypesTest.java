package dev.wits.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Action;
import dev.wits.runtime.ActionType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.ConditionType;
import dev.wits.runtime.Ending;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.Param;
import dev.wits.runtime.PerAgent;
import dev.wits.runtime.PropertyType;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.Vector;
import dev.wits.runtime.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings({"unused", "UnusedVariable", "UnusedMethod"}) // Wits finds them by their annotations.
class AnnotatedTypesTest {
    enum Mood {
        CALM,
        VERY_ANGRY
    }

    interface Named {
        @PropertyType
        default String getTitle() {
            return "Sir";
        }
    }

    static class Animal implements Body, Named {
        final List<String> did = new ArrayList<>();

        @PropertyType(help = "From 0 to 1.")
        private float hunger = 0.75f;

        @ConditionType
        boolean hungry(@Param(value = "Over", byDefault = "0.5") double over) {
            return hunger > over;
        }
    }

    static final class Cat extends Animal {}

    static final class Dog extends Animal {
        @PropertyType
        Mood mood = Mood.VERY_ANGRY;

        @PropertyType
        Dog friend;

        @PropertyType
        Vector velocity = Vector.of(1, 2, 3);

        @PropertyType
        boolean isAwake() {
            return true;
        }

        @PropertyType("legs")
        static int countLegs(Dog dog) {
            return 4;
        }

        @ActionType(help = "Runs <fast>.", summary = "at {Speed}", group = "Moving")
        private Status run(
                Agent agent,
                @Param(value = "Speed", byDefault = "2", unit = "m/s", min = 0, max = 9, help = "How fast.")
                        float speed,
                @Param(value = "For", type = "Duration", byDefault = "250ms") double time,
                @Param(value = "Feeling", byDefault = "VeryAngry") Mood feeling,
                @Param(value = "Door", type = "DoorName", byDefault = "gate") String door,
                @Param("Took") IntKey took,
                @PerAgent IntKey steps) {
            steps.set(agent, steps.get(agent) + 1);
            took.set(agent, steps.get(agent));
            did.add(speed + " " + time + " " + feeling + " " + door);
            return steps.get(agent) < 2 ? Status.RUNNING : Status.SUCCESS;
        }

        @ActionType
        void sniff(
                @Param("At") Dog other,
                @Param("From") Vector from,
                @Param(value = "Way", type = "Int[]") ListValue way,
                Agent agent) {
            did.add("sniffs " + (other == null ? "nobody" : other.mood) + " " + from.y() + " " + way.size(agent));
        }

        @ActionType("Dig")
        static boolean digHole(Dog dog, @Param(value = "Deep", required = true) boolean deep) throws IOException {
            if (deep) {
                throw new IOException("a pipe");
            }
            return false;
        }

        @ActionType
        record Bark(
                @Param(byDefault = "2") IntValue times,
                Function<Agent, Mood> mood,
                @PerAgent Function<Agent, StringBuilder> said)
                implements Action {
            @Override
            public Status tick(Agent agent) {
                return said.apply(agent).append('w').length() < times.get(agent) ? Status.RUNNING : Status.SUCCESS;
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                agent.body(Dog.class).did.add(said.apply(agent) + " " + mood.apply(agent) + " " + ending);
            }
        }
    }

    private final List<String> heard = new ArrayList<>();

    private Simulation play(String root, World world, Object... types) {
        Simulation simulation = Rig.load(Library.builder().types(types), Rig.BOARD + Rig.tree("Main", root))
                .build()
                .simulate(world, 1);
        simulation.onLog((agent, line) -> heard.add(line));
        simulation.onFault(fault -> heard.add(fault.message()));
        return simulation;
    }

    @Test
    void thePaletteHasParametersDefaultsAndHelp() {
        assertThat(Library.builder().types(Dog.class, Cat.class).palette())
                .contains("""
                          <ActionType Name="Run" Help="Runs &lt;fast>." Summary="at {Speed}" Group="Moving">
                            <Parameter Name="Speed" Type="Float" Default="2" Help="How fast." Unit="m/s" Min="0" Max="9"/>
                            <Parameter Name="For" Type="Duration" Default="0.25s"/>
                            <Parameter Name="Feeling" Type="Mood" Default="VeryAngry"/>
                            <Parameter Name="Door" Type="DoorName" Default="gate"/>
                            <Parameter Name="Took" Type="Int" Direction="Out"/>
                          </ActionType>
                        """)
                .contains(
                        "<ActionType Name=\"Dig\" Instant=\"true\">",
                        "Name=\"Deep\" Type=\"Bool\" Default=\"false\" Required=\"true\"")
                .contains("<Parameter Name=\"Times\" Type=\"Int\" Default=\"2\"/>")
                .containsOnlyOnce("<PropertyType Name=\"hunger\" Type=\"Float\" Help=\"From 0 to 1.\"/>");
    }

    @Test
    void methodsRunOnEachAgentsOwnBodyWithItsOwnArgumentsAndState() {
        Simulation simulation = play("""
                <Sequence>
                  <Condition Type="Hungry"/>
                  <Action Type="Run" Speed="{self.legs + n}" Took="{n}"/>
                  <Action Type="Sniff" At="{self.friend}" From="{self.velocity}" Way="1, 2"/>
                  <Action Type="Bark"/>
                </Sequence>""", World.EMPTY, Dog.class);
        Dog rex = new Dog();
        Dog fed = new Dog();
        ((Animal) fed).hunger = 0;
        rex.friend = fed;
        simulation.spawn("Main", rex);
        simulation.spawn("Main", fed);
        for (int i = 0; i < 3; i++) {
            simulation.tick(1);
        }

        assertThat(rex.did)
                .containsExactly(
                        "4.0 0.25 VERY_ANGRY gate",
                        "5.0 0.25 VERY_ANGRY gate",
                        "sniffs VERY_ANGRY 2.0 2",
                        "ww CALM SUCCESS");
        assertThat(fed.did).isEmpty();
        assertThat(heard).isEmpty();
    }

    @Test
    void propertiesComeFromFieldsAndGetters() {
        Simulation simulation = play(
                "<Log Message='{self.hunger} {self.awake} {self.title} {self.mood == Mood.VeryAngry} {self.friend} {self.velocity}'/>",
                World.EMPTY,
                Dog.class);
        Dog rex = new Dog();
        rex.friend = new Dog();
        simulation.spawn("Main", rex);
        simulation.tick(1);
        simulation.add(rex.friend);
        simulation.tick(1);

        assertThat(heard).containsExactly("0.75 true Sir true null (1, 2, 3)", "0.75 true Sir true entity-2 (1, 2, 3)");
    }

    static final class Town implements World {
        int bells;

        @ActionType
        void ring() {
            bells++;
        }
    }

    record Crier(List<String> cries) {
        @ActionType
        void cry(Town town, Cat cat) {
            cries.add(town.bells + " " + cat.getTitle());
        }
    }

    @Test
    void aMethodMayBelongToTheWorldOrToAnObject() {
        Simulation simulation = play(
                "<Sequence><Action Type='Ring'/><Action Type='Cry'/></Sequence>",
                new Town(),
                Town.class,
                new Crier(heard));
        simulation.spawn("Main", new Cat());
        simulation.tick(1);

        assertThat(heard).containsExactly("1 Sir");
    }

    @Test
    void faultsNameTheGamesOwnLineOrTheBodyThatIsNeeded() {
        Simulation simulation = play("""
                <Selector>
                  <Action Type="Dig" Deep="false"/><Action Type="Dig" Deep="true"/><Action Type="Sniff" At="1, 2"/>
                </Selector>""", World.EMPTY, Dog.class);
        simulation.spawn("Main", new Dog());
        simulation.spawn("Main", new Cat());
        simulation.tick(1);

        assertThat(heard.get(0)).contains("IOException: a pipe", "Dog.digHole(");
        assertThat(heard.get(1))
                .startsWith("At is not an entity that this code can take; give it one whose body is a Dog");
        assertThat(heard.get(2)).startsWith("this needs an agent whose body is a Dog");
    }

    record Oracle(List<CompletableFuture<Boolean>> asked) {
        @ActionType
        CompletableFuture<Boolean> ask() {
            asked.add(new CompletableFuture<>());
            return asked.get(asked.size() - 1);
        }
    }

    @Test
    void aMethodThatReturnsAStageWaitsForItsResultAndCancelsItOnAnAbort() {
        List<CompletableFuture<Boolean>> asked = new ArrayList<>();
        Simulation simulation = play("<Action Type='Ask'/>", World.EMPTY, new Oracle(asked));
        Agent agent = simulation.spawn("Main");
        List<Status> results = new ArrayList<>();
        for (boolean answer : List.of(false, true)) {
            simulation.tick(1);
            results.add(agent.status());
            asked.get(asked.size() - 1).complete(answer);
            simulation.tick(1);
            results.add(agent.status());
        }
        simulation.tick(1);
        agent.despawn();

        assertThat(results).containsExactly(Status.RUNNING, Status.FAILURE, Status.RUNNING, Status.SUCCESS);
        assertThat(asked).extracting(CompletableFuture::isCancelled).containsExactly(false, false, true);
    }

    @Test
    void aStageThatCompletesWithRunningIsAFault() {
        record Stalling() {
            @ActionType
            static CompletableFuture<Status> stall() {
                return CompletableFuture.completedFuture(Status.RUNNING);
            }
        }
        Simulation simulation = play("<Action Type='Stall'/>", World.EMPTY, Stalling.class);
        Agent agent = simulation.spawn("Main");
        simulation.tick(1);

        assertThat(agent.status()).isEqualTo(Status.FAILURE);
        assertThat(heard).singleElement().asString().contains("completed with Running");
    }

    static final class Imp implements Body {
        @PropertyType
        float getHP() {
            return 0.1f;
        }

        @ConditionType
        boolean looksUp(@Param(value = "Way", byDefault = "0, 2.5, 0", unit = "m") Vector way) {
            return way.x() == 0 && way.y() == 250 && way.z() == 0;
        }
    }

    @Test
    void aFloatIsTheNumberThatADesignerWritesAndAnAcronymKeepsItsCapitals() {
        Simulation simulation =
                play("<Log Message='{self.HP} {self.HP == 0.1} {self.HP > 0.1}'/>", World.EMPTY, Imp.class);
        simulation.spawn("Main", new Imp());
        simulation.tick(1);

        assertThat(heard).containsExactly("0.1 true false");
    }

    @Test
    void aVectorHasADefaultWhichIsScaledToo() {
        Simulation simulation = Rig.load(
                        Library.builder().types(Imp.class),
                        "<Project Up='Y' UnitsPerMetre='100'/><Tree Name='Main'><Condition Type='LooksUp'/></Tree>")
                .build()
                .simulate(World.EMPTY, 1);
        Agent imp = simulation.spawn("Main", new Imp());
        simulation.tick(1);

        assertThat(imp.status()).isEqualTo(Status.SUCCESS);
        assertThat(Library.builder().types(Imp.class).palette()).contains("Default=\"0, 2.5, 0\"");
    }

    static final class Counters {
        @ActionType
        static Status count(Agent agent, @PerAgent IntKey ticks) {
            ticks.set(agent, ticks.get(agent) + 1);
            return ticks.get(agent) < 2 ? Status.RUNNING : Status.SUCCESS;
        }

        @ActionType
        static Status unsaved(Agent agent, @PerAgent IntKey ticks, @PerAgent StringBuilder notes) {
            return count(agent, ticks);
        }

        interface Counting extends Action {
            IntKey ticks();

            @Override
            default Status tick(Agent agent) {
                return count(agent, ticks());
            }
        }

        @ActionType
        record Plain(@PerAgent IntKey ticks) implements Counting {}

        @ActionType
        record Starting(@PerAgent IntKey ticks) implements Counting {
            @Override
            public void start(Agent agent) {}
        }

        @ActionType
        record Refusing(@PerAgent IntKey ticks) implements Counting {
            @Override
            public boolean resume(Agent agent) {
                return false;
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"Count, true", "Plain, true", "Unsaved, false", "Starting, false", "Refusing, false"})
    void anActionGoesOnAfterARestoreIfTheSaveHoldsAllOfIt(String type, boolean goesOn) {
        String root = "<Action Type='" + type + "'/>";
        Simulation before = play(root, World.EMPTY, Counters.class);
        before.spawn("Main", new Cat());
        before.tick(1);
        Simulation after = play(root, World.EMPTY, Counters.class);

        assertThat(after.restore(before.save(), (id, name) -> new Cat())).hasSize(goesOn ? 0 : 1);
        after.tick(1);
        assertThat(after.agents().get(0).status()).isEqualTo(goesOn ? Status.SUCCESS : Status.RUNNING);
    }

    @Test
    void aDefaultInMetresIsScaledToTheProjectsUnit() {
        Simulation simulation = Rig.load(
                        Library.builder().types(Dog.class),
                        "<Project UnitsPerMetre='100'/><Tree Name='Main'><Action Type='Run'/></Tree>")
                .build()
                .simulate(World.EMPTY, 1);
        Dog rex = new Dog();
        simulation.spawn("Main", rex);
        simulation.tick(1);

        assertThat(rex.did).singleElement().asString().startsWith("200.0 ");
    }
}
