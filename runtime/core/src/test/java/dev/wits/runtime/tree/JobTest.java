package dev.wits.runtime.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A {@code Run} whose behaviour an expression chooses. Here that is One while the flag is false, and else Two. */
class JobTest {
    private static final String EITHER = "Behavior=\"{flag ? 'Two' : 'One'}\"";
    private static final String RUN = "<Run " + EITHER + "/>";

    /** Runs the job that the flag names, and aborts it when the flag changes. */
    private static final String SWITCH =
            "<Choose Reactive='true'><Run " + EITHER + " When='flag'/>" + RUN + "</Choose>";

    private static Rig jobs(String main, String one, String two) {
        return Rig.of(main, Rig.tree("One", one) + Rig.tree("Two", two));
    }

    private static Rig restored(Rig from, Rig fresh) {
        fresh.agent.despawn();
        assertThat(fresh.simulation.restore(
                        from.agent.save(), fresh.simulation.add(new Rig.Person("ann", "Red", 0, 0))))
                .isEmpty();
        return fresh;
    }

    @Test
    void eachJobReadsTheArgumentsByItsOwnTypesAndWritesTheCallersVariable() {
        String sum = "<Parameter Name='sum' Type='Int' Direction='InOut'/>";
        Rig rig = jobs(
                "<Sequence><Run " + EITHER + " Step='{n + 1}' Sum='{n}'/><Log Message='{n}'/></Sequence>",
                sum + "<Parameter Name='step' Type='Int'/><Set Variable='sum' Value='sum + step'/>",
                sum
                        + "<Parameter Name='Step' Type='Float'/><Parameter Name='unit' Type='String' Default='m'/><Log Message='{Step}{unit}'/>");

        assertThat(rig.ticks(2)).containsExactly("1", "3");
        assertThat(rig.flag(true).tick()).isEqualTo("4.0m 3");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        `` => it has no parameter size
        <Parameter Name='size' Type='String'/> => its size does not take this Int
        <Parameter Name='size' Type='Int' Direction='Out'/> => its size does not take this Int
        <Parameter Name='size' Type='Int'/><Parameter Name='to' Type='Target' Required='true'/> => it needs to
        """)
    void aJobThatTheGameBringsAndThatDoesNotFitIsAFault(String parameters, String cause) {
        Rig rig = Rig.of("<Run Behavior='Boss'/>", """
                <Blackboard Name='Staff'>
                  <Variable Name='job' Type='Behavior' Default='Fit'/><Variable Name='other' Type='Behavior' Default='Odd'/>
                </Blackboard>
                <Tree Name='Boss' Blackboard='Staff'><Run Behavior='{job}' size='2'/></Tree>
                <Tree Name='Fit'><Parameter Name='size' Type='Int'/><Log Message='fit'/></Tree>
                <Tree Name='Odd'>%s<Log Message='odd'/></Tree>""".formatted(parameters));
        rig.agent.set(rig.library.stringKey("Staff", "job"), "Odd");

        assertThat(rig.tick()).isEmpty();
        assertThat(rig.agent.status()).isEqualTo(Status.FAILURE);
        assertThat(rig.faults).singleElement().asString().contains("Odd cannot be run here: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Cok  | Cok cannot be run here: there is no such behaviour; did you mean 'Cook'?
        Idle | Idle cannot be run here: no file gives it as a Behavior value; list it
        """)
    void aNameThatTheGameBringsAndThatIsNoJobIsAFaultThatSaysWhy(String name, String fault) {
        Rig rig = Rig.of("<Run Behavior='Boss'/>", """
                <Blackboard Name='Staff'><Variable Name='job' Type='Behavior' Default='Cook'/></Blackboard>
                <Tree Name='Boss' Blackboard='Staff'><Run Behavior='{job}'/></Tree>
                <Tree Name='Cook'><Sequence/></Tree><Tree Name='Idle'><Sequence/></Tree>""");
        rig.agent.set(rig.library.stringKey("Staff", "job"), name);

        assertThat(rig.results(2)).isEqualTo("FF");
        assertThat(rig.faults).singleElement().asString().contains(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        <Variable Name='v' Type='String'/><Sequence><Set Variable='v' Value="v + 'a'"/><Log Message='{v}'/></Sequence> => a|aa
        <Parameter Name='o' Type='Int' Direction='InOut'/><Sequence><Set Variable='o' Value='o + 1'/><Log Message='{o}'/></Sequence> => 1|2
        <Cooldown Duration='9s'><Log Message='a'/></Cooldown> => a|
        <Once><Log Message='a'/></Once> => a|
        <Rotate><Log Message='a'/><Log Message='b'/></Rotate> => a|b
        <Sequence Memory='true'><Log Message='a'/><Condition That='time > 2'/><Log Message='b'/></Sequence> => a|b
        """)
    void whatAJobRemembersOutlastsOtherJobsAndASave(String one, String expected) {
        String two = """
                <Parameter Name='o' Type='Int' Direction='InOut'/><Variable Name='w' Type='String'/>
                <Sequence><Set Variable='o' Value='7'/><Set Variable='w' Value="'w'"/><Rotate><Sequence/><Sequence/></Rotate></Sequence>""";
        Rig rig = jobs(RUN, one, two);
        String first = rig.tick();
        rig.flag(true).tick();
        Rig fresh = jobs(RUN, one, two);
        fresh.flag(true).ticks(2);
        Rig twin = restored(rig.flag(false), fresh);

        assertThat(first + "|" + rig.tick()).isEqualTo(expected);
        assertThat(first + "|" + twin.tick()).isEqualTo(expected);
    }

    @Test
    void aLoopKeepsEventsForAJobThatHasTakenOneWhileAnotherRuns() {
        Rig rig = jobs(
                "<Sequence>" + RUN + "<Set Variable='flag' Value='true'/>" + RUN
                        + "<Set Variable='flag' Value='false'/></Sequence>",
                "<Sequence><WaitFor Event='hit'/><Log Message='hit'/></Sequence>",
                "<Wait Duration='2s'/>");
        rig.agent.send("hit");
        assertThat(rig.tick()).isEqualTo("hit");
        rig.agent.send("hit");

        assertThat(String.join("", rig.ticks(9))).isEqualTo("hit");
    }

    @Test
    void aJobIsSuspendedWhileOthersRunAlsoThroughASaveAndEndsWithItsAgent() {
        String main = "<Timeout Duration='2s'>" + RUN + "</Timeout>";
        String one = """
                <Resumable><Sequence>
                  <OnExit><Log Message='exit'/></OnExit><Log Message='begin'/><Run Behavior="{n == 0 ? 'Nap' : 'Two'}"/><Log Message='done'/>
                </Sequence></Resumable>""";
        String others = Rig.tree("Two", "<Wait Duration='9s'/>") + Rig.tree("Nap", "<Wait Duration='3s'/>");
        Rig rig = Rig.of(main, Rig.tree("One", one) + others);
        assertThat(rig.ticks(3)).containsExactly("begin", "", "");
        rig.flag(true).ticks(3);
        Rig twin = restored(rig.flag(false), Rig.of(main, Rig.tree("One", one) + others));
        Rig leaver = restored(rig, Rig.of(main, Rig.tree("One", one) + others));
        leaver.simulation.agents().get(0).despawn();

        assertThat(rig.ticks(2)).containsExactly("", "done exit");
        assertThat(twin.ticks(2)).containsExactly("", "done exit");
        assertThat(leaver.events()).isEqualTo("exit");
    }

    @Test
    void aJobsStatesAndNodesAreSeenFromOutsideAndItsSensorsTick() {
        Rig rig = Rig.of(
                "<Parallel>" + SWITCH + "<Repeat><Log Message=\"{inState('Busy')}\"/></Repeat></Parallel>",
                "<Machine Name='One'><State Name='Busy'><Do><Action Type='A'/></Do></State></Machine>"
                        + Rig.tree("Two", "<Sensors><Log Message='see'/></Sensors><Action Type='B'/>"));

        assertThat(rig.tick()).isEqualTo("start:A true");
        assertThat(rig.agent.activeStates()).containsExactly("Busy");
        assertThat(rig.agent.isIn("Busy") && rig.agent.isRunning("A")).isTrue();
        assertThat(rig.flag(true).tick()).isEqualTo("abort:A see start:B false");
        assertThat(rig.agent.isIn("Busy") || rig.agent.isRunning("A")).isFalse();
        assertThat(rig.agent.activeNodes()).anyMatch(node -> node.label().equals("B"));
    }

    @Test
    void twoHundredJobsThatCanEachRunAnyOtherAreLinkedAsTheyAreMet() {
        String names = IntStream.range(0, 200).mapToObj(i -> "J" + i).collect(Collectors.joining(", "));
        String jobs = IntStream.range(0, 200)
                .mapToObj(
                        i -> "<Tree Name='J" + i + "' Blackboard='Staff'><Sequence><Set Variable='n' Value='n + 1'/>"
                                + "<Choose><Run Behavior='{all[n]}' When='n &lt; 50'/><Log Message='{n}'/></Choose></Sequence></Tree>")
                .collect(Collectors.joining());
        Rig rig = Rig.of(
                "<Run Behavior='J0'/>",
                "<Blackboard Name='Staff' Extends='Board'><Variable Name='all' Type='Behavior[]' Default='" + names
                        + "'/></Blackboard>" + jobs);
        rig.simulation.startTrace();

        assertThat(rig.tick()).isEqualTo("50");
        assertThat(rig.faults).isEmpty();
    }

    /** The twin has a {@code Choose} of two plain calls for each job's {@code Run}, so nothing of it is ever parked. */
    @Test
    void jobsBehaveAsIfEachHadMemoryOfItsOwn() {
        LongStream.range(0, 20).forEach(JobTest::compareWithItsTwin);
    }

    private static void compareWithItsTwin(long seed) {
        // Such a Run listens for the events of every behaviour that is given as a value.
        String idleEar = "<WaitFor Event='go' When='false'/>";
        String withJobs = new RandomTrees(seed).withManyJobs().definitions()
                + Rig.tree("Ear", "<Variable Name='ear' Type='Behavior' Default='Ear'/>" + idleEar);
        String twin = withJobs.replaceAll(
                "<Run Behavior=\"\\{flag \\? '(\\w+)' : '(\\w+)'}\"((?: \\w+='[^']*')*)>(.*?)</Run>",
                "<Choose$3>$4<Run Behavior='$1' When='flag'/><Run Behavior='$2'/>" + idleEar + "</Choose>");

        assertThat(twin).doesNotContain("{flag ?");
        assertThat(story(withJobs, seed)).isEqualTo(story(twin, seed));
    }

    private static List<String> story(String definitions, long seed) {
        List<String> story = new ArrayList<>();
        Library.Builder game = Library.builder()
                .action("Work", node -> agent -> {
                    story.add("work");
                    return agent.random() < 0.6 ? Status.RUNNING : Status.of(agent.random() < 0.6);
                })
                .action("Blink", node -> {
                    node.instant();
                    return agent -> Status.of(story.add("blink"));
                })
                .control(
                        "Whim",
                        node -> (agent, children) -> children.tick(agent, (int) (agent.random() * children.size())));
        Library library = Rig.load(game, definitions).build();
        Simulation simulation = library.simulate(World.EMPTY, seed);
        simulation.onFault(fault -> {});
        Agent agent = simulation.spawn("Main");
        Random random = new Random(seed);
        for (int tick = 0; tick < 80; tick++) {
            switch (random.nextInt(4)) {
                case 0 -> agent.set(library.boolKey("Board", "flag"), random.nextBoolean());
                case 1 -> agent.set(library.intKey("Board", "n"), random.nextInt(4));
                case 2 -> agent.send("go");
                default -> agent.save();
            }
            simulation.tick(1);
            story.add(agent.status() + " " + agent.activeStates() + " " + agent.random());
        }
        agent.despawn();

        return story;
    }
}
