package dev.wits.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private static final String WALK = "<Action Id='walk' Type='Work' Label='walk'/>";

    @TempDir
    Path folder;

    private final List<String> events = new ArrayList<>();
    private Library library;
    private Simulation simulation;
    private Agent agent;

    /** Work counts its ticks in an object of its own, and says so when it ends. */
    private Action work(Setup node) {
        StringValue label = node.text("Label", "");
        Function<Agent, int[]> ticks = node.objectState(() -> new int[1]);
        return new Action() {
            @Override
            public void start(Agent who) {
                ticks.apply(who)[0] = 0;
                events.add("start " + label.get(who));
            }

            @Override
            public Status tick(Agent who) {
                ticks.apply(who)[0]++;
                return Status.RUNNING;
            }

            @Override
            public void stop(Agent who, Ending ending) {
                events.add(ending + " " + label.get(who) + " after " + ticks.apply(who)[0]);
            }
        };
    }

    private void write(String definitions) throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), "<Wits>" + definitions + "</Wits>");
    }

    private static String main(String root) {
        return Rig.BOARD + Rig.tree("Main", root);
    }

    private void play(String definitions) throws IOException {
        write(definitions);
        library = Library.builder().action("Work", this::work).load(folder).build();
        simulation = library.simulate(World.EMPTY, 1);
        simulation.onLog((who, line) -> events.add(line));
        agent = simulation.spawn("Main", new Rig.Person("ann", "Red", 0, 0));
        simulation.tick(1);
        events.clear();
    }

    private List<String> reload(String definitions) throws IOException {
        write(definitions);
        return library.reread().adopt(simulation);
    }

    @Test
    void anActionGoesOnWithItsStateWhenASiblingIsEdited() throws IOException {
        play(main("<Sequence><Log Message='old'/>" + WALK + "</Sequence>"));
        assertThat(reload(main("<Sequence><Log Message='new'/><Wait Duration='1s'/>" + WALK + "</Sequence>")))
                .isEmpty();
        simulation.tick(1);
        agent.despawn();
        assertThat(events).containsExactly("ABORT walk after 2");
    }

    /** The Timeout interrupts it in the second tick. */
    private static String chore(String steps) {
        return main("<Timeout Duration='1s'><Resumable><Sequence><OnExit><Log Message='tidy'/></OnExit>" + steps
                + "</Sequence></Resumable></Timeout>");
    }

    @Test
    void whatIsSuspendedGoesOnAfterAnEditBesideItAndEndsOnceWhenItIsDeleted() throws IOException {
        play(chore("<Log Message='old'/>" + WALK));
        simulation.tick(1);

        assertThat(reload(chore("<Log Message='new'/>" + WALK))).isEmpty();
        simulation.tick(1);
        simulation.tick(1);
        assertThat(events).containsExactly("ABORT walk after 1", "start walk", "ABORT walk after 1");
        events.clear();

        assertThat(reload(main(WALK))).contains("ann: Main/Timeout/Resumable/Sequence was aborted");
        agent.despawn();
        assertThat(events).containsExactly("tidy");
    }

    @Test
    void aSuspendedNodeWhoseChildIsDeletedEndsAndStartsOver() throws IOException {
        play(chore("<Log Message='begun'/><Wait Duration='9s'><OnExit><Log Message='woke'/></OnExit></Wait>"));
        simulation.tick(1);

        reload(chore("<Log Message='begun'/>" + WALK));
        simulation.tick(1);

        assertThat(events).containsExactly("woke", "tidy", "begun", "start walk");
    }

    @Test
    void aRunningResumableThatIsDeletedEndsAfterItsChild() throws IOException {
        play(chore(WALK).replace("<Resumable>", "<Resumable><OnExit><Log Message='last'/></OnExit>"));

        reload(main("<Chance/>"));

        assertThat(events).containsExactly("ABORT walk after 1", "tidy", "last");
    }

    @Test
    void aForEachKeepsItsItemsThroughAnEditUnlessItsVariableChanges() throws IOException {
        String loop =
                "<ForEach Id='each' In='%s' Into='%s'><Sequence><Log Message='{n} {x}'/><Wait Duration='1s'/></Sequence></ForEach>";
        play(main(loop.formatted("1, 2, 3", "n")));

        assertThat(reload(main(loop.formatted("7, 8", "n")))).isEmpty();
        simulation.tick(1);
        assertThat(reload(main(loop.formatted("7, 8", "x")))).isNotEmpty();
        simulation.tick(1);

        assertThat(events).containsExactly("2 0.0", "2 7.0");
    }

    @Test
    void aDeletedActionIsAbortedOnceAndListed() throws IOException {
        play(main("<Sequence Id='s'>" + WALK + "<OnExit><Set Variable='n' Value='7'/></OnExit></Sequence>"));
        assertThat(reload(main("<Sequence Id='s'><Log Message='n is {n}'/></Sequence>")))
                .containsExactly("ann: Main/Sequence/Work was aborted");
        simulation.tick(1);
        agent.despawn();
        assertThat(events).containsExactly("ABORT walk after 1", "n is 7");
    }

    @Test
    void anActionWhoseSettingsChangeStartsAgainBesideOneThatGoesOn() throws IOException {
        play(main("<Parallel>" + WALK + "<Action Id='say' Type='Work' Label='hum'/></Parallel>"));
        reload(main("<Parallel>" + WALK.replace("Id=", "Name='Renamed' Id=")
                + "<Action Id='say' Type='Work' Label='sing'/></Parallel>"));
        simulation.tick(1);
        assertThat(events).containsExactly("ABORT hum after 1", "start sing");
    }

    @Test
    void aParallelThatRestartsItsChildrenGoesOnWhenOneIsDeleted() throws IOException {
        play(main("<Parallel Restart='true'><Action Id='say' Type='Work' Label='hum'/>" + WALK + "</Parallel>"));
        reload(main("<Parallel Restart='true'>" + WALK + "</Parallel>"));
        simulation.tick(1);
        agent.despawn();

        assertThat(events).containsExactly("ABORT hum after 1", "ABORT walk after 2");
    }

    @Test
    void sensorsAndRepeatComeAndGoWhileTheWorkGoesOn() throws IOException {
        String machine =
                "<Machine Name='Main'>%s<State Name='A'>%s<Do%s><Action Type='Work' Label='walk'/></Do></State></Machine>";
        String sensors = "<Sensors><Action Type='Work' Label='%s'/></Sensors>";
        play(machine.formatted("", "", ""));
        assertThat(reload(machine.formatted(sensors.formatted("look"), sensors.formatted("hear"), " Repeat='true'")))
                .isEmpty();
        simulation.tick(1);
        reload(machine.formatted("", "", ""));

        assertThat(events).containsExactly("start look", "start hear", "ABORT hear after 1", "ABORT look after 1");
    }

    @Test
    void aMachineStaysInItsStateUnlessThatIsDeleted() throws IOException {
        String machine =
                "<Machine Name='Main'><State Name='A'><Transition To='B'/></State><State Name='B'><OnExit><Log Message='left'/></OnExit><Do>"
                        + WALK + "</Do></State></Machine>";
        play(machine);
        reload(machine.replace("</Machine>", "<State Name='C'/></Machine>"));
        assertThat(events).isEmpty();
        reload("<Machine Name='Main'><State Name='A'><OnEnter><Log Message='in A'/></OnEnter></State></Machine>");
        simulation.tick(1);
        assertThat(events).containsExactly("ABORT walk after 1", "left", "in A");
    }

    @Test
    void variablesEventsTimersAndOldKeysCarryOver() throws IOException {
        String tree =
                "<Sequence><WaitFor Id='w' Event='go'/><Log Message='{n} {alarm} {total}'/><Wait Id='t' Duration='9s'/><Log Message='done'/></Sequence>";
        play(main(tree));
        IntKey n = library.intKey("Board", "n");
        agent.set(n, 3);
        agent.set(library.boolKey("Board", "alarm"), true);
        agent.set(library.intKey("Board", "total"), 5);
        agent.send("go");
        String board =
                "<Variable Name='first' Type='Int'/><Variable Name='zeroth' Type='Int' Scope='World'/><Variable Name=\"flag\"";
        reload(main(tree).replace("<Variable Name=\"flag\"", board));
        agent.set(n, n.get(agent) + 1);
        simulation.tick(1);
        simulation.tick(1);
        reload(main(tree.replace("9s", "2s")));
        simulation.tick(1);
        assertThat(events).containsExactly("4 true 5", "done");
    }

    @Test
    void filesThatTheGameCouldNotRunAreRefusedAndNothingChanges() throws IOException {
        play(main(WALK));
        library.intKey("Board", "n");
        assertThatThrownBy(() -> reload(main("<Wrok/>")))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("a.wits.xml:");
        assertThatThrownBy(() -> reload(Rig.BOARD + Rig.tree("Other", WALK)))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("the game uses Main");
        assertThatThrownBy(() -> reload(main(WALK).replace("\"n\"", "\"m\"")))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("Board.n");
        simulation.tick(1);
        agent.despawn();
        assertThat(events).containsExactly("ABORT walk after 2");
    }

    @Test
    void anotherGamesLibraryCannotAdoptIt() throws IOException {
        play(main(WALK));
        Library other =
                Library.builder().action("Work", this::work).load(folder).build();
        assertThatThrownBy(() -> other.adopt(simulation)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aScenariosEntitySpawnsWithItsNewSettings() throws IOException {
        String files = main("<Log Message='n is {n}'/>")
                + "<Scenario Name='S'><Entity Name='bob' Behavior='Main'><Set Variable='n' Value='1'/></Entity></Scenario>";
        play(files);
        Scenario.Placement bob = library.scenario().orElseThrow().entities().get(0);
        agent.despawn();
        reload(files.replace("Value='1'", "Value='2'"));
        bob.spawn(simulation, simulation.add(bob));
        simulation.tick(1);
        assertThat(events).containsExactly("n is 2");
    }
}
