package dev.wits.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Entity;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import dev.wits.runtime.tree.RandomTrees;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    /** Counts its ticks in state that is saved, and says that it can go on from there. */
    private static Action work(Setup node, boolean instant) {
        IntKey ticks = node.intState();
        return new Action() {
            @Override
            public Status tick(Agent agent) {
                ticks.set(agent, ticks.get(agent) + 1);
                return instant || ticks.get(agent) > 6 * agent.random()
                        ? Status.of(agent.random() < 0.6)
                        : Status.RUNNING;
            }

            @Override
            public boolean resume(Agent agent) {
                return true;
            }
        };
    }

    private static Library library(long seed) {
        Library.Builder game = Library.builder()
                .action("Work", node -> work(node, false))
                .action("Blink", node -> work(node.instant(), true))
                .control("Whim", node -> new Control() {
                    @Override
                    public Status tick(Agent agent, Children children) {
                        return children.tick(agent, (int) (agent.random() * children.size()));
                    }

                    @Override
                    public boolean resume(Agent agent) {
                        return true;
                    }
                });
        return Rig.load(game, new RandomTrees(seed).definitions()).build();
    }

    private static void play(Library library, Simulation simulation, int from, int to, long seed) {
        simulation.onFault(fault -> {});
        for (int tick = from; tick < to; tick++) {
            simulation.tick(0.7);
            Random random = new Random(new SplittableRandom(seed + tick).nextLong());
            Agent agent = simulation.agents().get(random.nextInt(3));
            switch (random.nextInt(4)) {
                case 0 -> agent.set(library.boolKey("Board", "flag"), random.nextBoolean());
                case 1 -> agent.set(library.intKey("Board", "n"), random.nextInt(4));
                default -> agent.send("go");
            }
        }
    }

    @Property(tries = 300, seed = "1")
    void savingAndRestoringAtAnyTickLeavesTheTraceUnchanged(@ForAll long seed) {
        int savedAt = new SplittableRandom(seed).nextInt(30);
        Library first = library(seed);
        Simulation original = first.simulate(World.EMPTY, seed);
        List.of("Main", "Main", "Callee1").forEach(original::spawn);
        play(first, original, 0, savedAt, seed);
        Library second = library(seed);
        Simulation restored = second.simulate(World.EMPTY, 0);

        assertThat(restored.restore(original.save(), (id, name) -> null)).isEmpty();

        Simulation.Trace expected = original.startTrace();
        Simulation.Trace actual = restored.startTrace();
        play(first, original, savedAt, 60, seed);
        play(second, restored, savedAt, 60, seed);
        assertThat(actual.hash()).isEqualTo(expected.hash());
    }

    /** Restores a rig's agent into another rig, in place of that one's own. */
    private static List<String> move(Rig from, Rig to) {
        to.agent.despawn();
        return to.simulation.restore(from.agent.save(), to.simulation.add(new Rig.Person("ann", "Red", 0, 0)));
    }

    @Test
    void anActionThatCannotResumeStartsAgainAndATimerKeepsItsTimeUnderAnotherClock() {
        String tree = "<Timeout Duration='4s'><Parallel><Action Type='A' When='!flag'/></Parallel></Timeout>";
        Rig before = Rig.of(tree);
        Rig after = Rig.of(tree);
        before.ticks(2);
        before.flag(true);
        after.flag(true).ticks(50);

        assertThat(move(before, after)).singleElement().asString().endsWith("was running, and starts again");
        assertThat(after.ticks(3)).containsExactly("start:A", "", "abort:A");
    }

    @Test
    void variablesEntitiesAndTheInboxCarryOver() {
        String tree = """
                <Variable Name="seen" Type="Target[]"/>
                <Sequence>
                  <Set Variable="seen" Value="[entity('bob'), vector(1, 2)]"/><WaitFor Event="hit"/>
                  <Log Message="{n} {seen} {event.damage} {event.sender}"/>
                </Sequence>""";
        String hit = "<EventType Name='hit'><Parameter Name='damage' Type='Float'/></EventType>";
        Rig before = Rig.of(tree, hit);
        Rig after = Rig.of(tree, hit);
        Entity bob = before.simulation.add(new Rig.Person("bob", "", 0, 0));
        after.simulation.add(new Rig.Person("cat", "", 0, 0));
        after.simulation.add(new Rig.Person("bob", "", 0, 0));
        before.n(7).tick();
        before.agent.send("hit").with("damage", 2.5).from(bob);

        move(before, after);

        assertThat(after.tick()).isEqualTo("7 [bob, (1, 2)] 2.5 bob");
    }

    @Test
    void aRunningNodeGoesOnWhenItsSiblingsChangeAndOneThatChangedIsListed() {
        Rig before = Rig.of("<Sequence><Log Message='old'/><Wait Duration='3s'/><Log Message='done'/></Sequence>");
        before.ticks(3);
        Rig widened = Rig.of(
                "<Sequence><Wait Duration='9s'/><Log Message='new'/><Wait Duration='3s'/><Log Message='done'/></Sequence>");
        Rig changed = Rig.of("<Sequence><Log Message='new'/><Wait Duration='5s'/></Sequence>");

        assertThat(move(before, widened)).isEmpty();
        assertThat(widened.tick()).isEqualTo("done");
        assertThat(move(before, changed)).anyMatch(line -> line.startsWith("ann: Main/Sequence/Wait was running"));
        assertThat(changed.tick()).isEqualTo("new");
    }

    private static Rig utility(String target, String moreOptions) {
        String seen = target.isEmpty() ? "nobody" : "{candidate.name}";
        Rig rig = Rig.of("<Run Behavior='U'/>", """
                <Utility Name="U">
                  <Option Name="O" Interruptible="false">%s
                    <Do><Sequence><Wait Duration="1s"/><Log Message="%s"/></Sequence></Do>
                  </Option>%s
                </Utility>""".formatted(target, seen, moreOptions));
        rig.simulation.add(new Rig.Person("bob", "", 0, 0));
        return rig;
    }

    @Test
    void anOptionKeepsItsCandidateWhenAnotherIsAddedAndStartsAgainIfItHadNone() {
        String picker = "<Target Type='NamedEntity' EntityName='bob'/>";
        Rig aimed = utility(picker, "");
        Rig unaimed = utility("", "");
        aimed.tick();
        unaimed.tick();
        Rig widened = utility(picker, "<Option Name='N' Weight='0.1'><Do><Sequence/></Do></Option>");
        Rig changed = utility(picker, "");

        assertThat(move(aimed, widened)).isEmpty();
        assertThat(widened.tick()).isEqualTo("bob");
        assertThat(move(unaimed, changed)).anyMatch(line -> line.startsWith("ann: U was running"));
        assertThat(changed.ticks(2)).containsExactly("", "bob");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            <Action Type='A'/>                                           => <Action Type='A'><Target Type='EntityPicker'/></Action>
            <Semaphore Id='s' Key='k'><Action Type='A'/></Semaphore>     => <Semaphore Id='s' Key='j'><Action Type='A'/></Semaphore>
            <Sequence><Wait Duration='5s'/></Sequence>                   => <Sequence><Wait Duration='5s'/><Wait Duration='5s'/></Sequence>
            """)
    void aRunningNodeThatCannotBeSureOfItsStateIsListed(String saved, String changed) {
        Rig before = Rig.of(saved);
        before.tick();

        assertThat(move(before, Rig.of(changed))).isNotEmpty().allMatch(line -> line.contains("was running"));
    }

    @Test
    void anAgentIsNotRestoredIntoASemaphoreThatIsFull() {
        String tree = "<Semaphore Key='door'><Action Type='A'/></Semaphore>";
        Rig before = Rig.of(tree);
        Rig after = Rig.of(tree);
        before.tick();
        after.tick();
        Entity newcomer = after.simulation.add(new Rig.Person("bob", "Red", 0, 0));

        assertThat(after.simulation.restore(before.agent.save(), newcomer)).isNotEmpty();
        assertThat(after.tick()).isEmpty();
        assertThat(newcomer.agent().status()).isEqualTo(Status.FAILURE);
    }

    @Test
    void aMachineThatEndedInAStateThatIsNoLongerFinalStartsAgain() {
        Rig before = Rig.of("<AlwaysFail/>", "<Machine Name='M'><Final Name='E'/></Machine>");
        Rig after = Rig.of(
                "<AlwaysFail/>", "<Machine Name='M'><State Name='E'><Do><Action Type='A'/></Do></State></Machine>");
        before.agent.swap("M");
        before.tick();

        assertThat(move(before, after)).singleElement().asString().contains("M had ended");
        assertThat(after.tick()).isEqualTo("start:A");
    }

    private static Rig machine(String second) {
        return Rig.of("<Run Behavior='M'/>", """
                <Machine Name="M">
                  <State Name="Calm"><History Name="Back"/><Transition Event="leave" To="Away"/>
                    <State Name="First"><OnEnter><Log Message="first"/></OnEnter><Transition Event="go" To="%s"/></State>
                    <State Id="%s" Name="%s"><OnEnter><Log Message="second"/></OnEnter></State>
                  </State>
                  <State Name="Away"><Transition Event="return" To="Back"/></State>
                </Machine>""".formatted(second, second.equals("Other") ? "other" : "s2", second));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Second", "Renamed"})
    void aHistoryLeadsToTheSameStateAfterARestoreEvenIfThatWasRenamed(String name) {
        Rig before = machine("Second");
        before.agent.send("go");
        before.agent.send("leave");
        before.tick();
        before.agent.send("return");
        Rig after = machine(name);

        assertThat(move(before, after)).isEmpty();
        assertThat(after.tick()).isEqualTo("second");
    }

    @Test
    void aMachineWhoseActiveStateWasDeletedStartsAgainAndIsListed() {
        Rig before = machine("Second");
        before.agent.send("go");
        before.tick();
        Rig after = machine("Other");

        assertThat(move(before, after)).singleElement().asString().startsWith("ann: M was running");
        assertThat(after.tick()).isEqualTo("first");
    }

    @Test
    void aSaveThatIsDamagedOrOfTheOtherKindIsRefusedAndChangesNothing() {
        Rig rig = Rig.of("<Action Type='A'/>");
        byte[] save = rig.simulation.save();
        Simulation empty = rig.library.simulate(World.EMPTY, 1);
        byte[] flipped = save.clone();
        flipped[save.length / 2] ^= 4;

        for (byte[] bad : List.of(new byte[0], flipped, Arrays.copyOf(save, save.length - 3), rig.agent.save())) {
            assertThatThrownBy(() -> empty.restore(bad, (id, name) -> null))
                    .isInstanceOf(IllegalArgumentException.class);
        }
        assertThat(empty.restore(save, (id, name) -> new Rig.Person(name, "Red", 0, 0)))
                .isEmpty();
        assertThat(empty.agents()).map(Agent::name).containsExactly("ann");
        assertThatThrownBy(() -> empty.restore(save, (id, name) -> null)).hasMessageContaining("a new simulation");
    }
}
