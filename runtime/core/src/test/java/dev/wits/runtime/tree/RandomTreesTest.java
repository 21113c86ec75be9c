package dev.wits.runtime.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class RandomTreesTest {
    /** Checks the life of each action for each agent: start, ticks, and one ending that agrees with the last tick. */
    private static final class Ledger {
        final Map<List<Object>, Ending> due = new HashMap<>();
        final List<String> breaches = new ArrayList<>();
        int aborts;

        Action action(boolean instant) {
            return new Action() {
                @Override
                public void start(Agent agent) {
                    if (due.put(List.of(this, agent), Ending.ABORT) != null) {
                        breaches.add("started again before it ended");
                    }
                    sometimesThrow(agent);
                }

                @Override
                public Status tick(Agent agent) {
                    if (due.get(List.of(this, agent)) != Ending.ABORT) {
                        breaches.add("ticked while not running");
                    }
                    sometimesThrow(agent);
                    if (!instant && agent.random() < 0.7) {
                        return Status.RUNNING;
                    }
                    boolean succeeds = agent.random() < 0.6;
                    due.put(List.of(this, agent), succeeds ? Ending.SUCCESS : Ending.FAILURE);
                    return Status.of(succeeds);
                }

                @Override
                public void stop(Agent agent, Ending ending) {
                    Ending expected = due.remove(List.of(this, agent));
                    if (ending != expected) {
                        breaches.add("ended with " + ending + " instead of " + expected);
                    }
                    aborts += ending == Ending.ABORT ? 1 : 0;
                    if (agent.random() < 0.02) {
                        throw new IllegalStateException("stop");
                    }
                }

                private void sometimesThrow(Agent agent) {
                    if (agent.random() < 0.02) {
                        due.put(List.of(this, agent), Ending.FAILURE);
                        throw new IllegalStateException("start or tick");
                    }
                }
            };
        }
    }

    /** A careless control: it ticks any child, and ends or throws with children still running. */
    private static Status whim(Agent agent, Control.Children children) {
        Status status = children.tick(agent, (int) (agent.random() * children.size()));
        if (agent.random() < 0.05) {
            throw new IllegalStateException("control");
        }
        return status;
    }

    private static Library library(long seed, Function<Boolean, Action> actions) {
        Library.Builder game = Library.builder()
                .action("Work", node -> actions.apply(false))
                .action("Blink", node -> {
                    node.instant();
                    return actions.apply(true);
                })
                .control("Whim", node -> RandomTreesTest::whim);
        return Rig.load(game, new RandomTrees(seed).definitions()).build();
    }

    /** Plays a game with changing variables and swaps, despawns everyone, and returns the trace. */
    private static String play(Library library, long seed) {
        return play(library, seed, simulation -> {});
    }

    private static String play(Library library, long seed, Consumer<Simulation> betweenTicks) {
        Simulation simulation = library.simulate(World.EMPTY, seed);
        simulation.onFault(fault -> {});
        Simulation.Trace trace = simulation.startTrace();
        List<Agent> agents = List.of(simulation.spawn("Main"), simulation.spawn("Main"));
        Random random = new Random(seed);
        for (int tick = 0; tick < 60; tick++) {
            Agent agent = agents.get(random.nextInt(agents.size()));
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> agent.set(library.boolKey("Board", "flag"), random.nextBoolean());
                case 3, 4, 5 -> agent.set(library.intKey("Board", "n"), random.nextInt(4));
                case 6 -> agent.send("go");
                case 7 -> agent.swap(random.nextInt(4) == 0 ? "Callee1" : "Main");
                default -> {}
            }
            simulation.tick(1);
            betweenTicks.accept(simulation);
        }
        agents.forEach(Agent::despawn);
        return trace.hash();
    }

    @Property(tries = 400, seed = "1")
    void everyStartedActionGetsExactlyOneEnding(@ForAll long seed) {
        Ledger ledger = new Ledger();

        play(library(seed, ledger::action), seed);

        assertThat(ledger.breaches).isEmpty();
        assertThat(ledger.due).as("actions that never ended").isEmpty();
        Statistics.label("some action was aborted")
                .collect(ledger.aborts > 0)
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 50));
    }

    @Property(tries = 25, seed = "3")
    void reloadingTheSameFilesOnEveryTickChangesNothing(@ForAll long seed) {
        Function<Boolean, Action> actions =
                instant -> agent -> instant || agent.random() < 0.3 ? Status.SUCCESS : Status.RUNNING;
        Library library = library(seed, actions);
        List<Library> versions = List.of(library, library.reread());
        String reloaded = play(
                library,
                seed,
                simulation -> assertThat(
                                versions.get((int) simulation.ticks() % 2).adopt(simulation))
                        .isEmpty());
        assertThat(reloaded).isEqualTo(play(library, seed));
    }

    @Property(tries = 60, seed = "4")
    void everyStartedActionGetsExactlyOneEndingThroughReloadsOfEditedFiles(@ForAll long seed) {
        Map<Agent, Integer> open = new HashMap<>();
        Library library = library(seed, instant -> counted(instant, open));
        String original = new RandomTrees(seed).definitions();
        List<String> edits = List.of(
                original,
                original.replace("'2s'", "'3s'"),
                original.replace("<Action Type='Work'>", "<Action Type='Work' When='!flag'>"),
                original.replace("S4", "S9").replace(" Reactive='true'", ""),
                new RandomTrees(seed + 1).definitions());
        Random random = new Random(seed);
        play(library, seed, simulation -> {
            if (random.nextInt(4) == 0) {
                LiveSimulation live = (LiveSimulation) simulation;
                live.reload(live.programs()
                        .relink(SourceProgram.compile(
                                List.of(Document.of(
                                        "test.wits.xml",
                                        "<Wits>" + edits.get(random.nextInt(edits.size())) + "</Wits>")),
                                live.programs().paletteXml())));
            }
        });
        assertThat(open.values())
                .as("actions that never ended, or were misused")
                .allMatch(count -> count == 0);
    }

    /** A reload makes new action objects, so this counts for each agent. An ending too many spoils the count for good. */
    private static Action counted(boolean instant, Map<Agent, Integer> open) {
        return new Action() {
            @Override
            public void start(Agent agent) {
                open.merge(agent, 1, Integer::sum);
            }

            @Override
            public Status tick(Agent agent) {
                return instant || agent.random() < 0.2 ? Status.SUCCESS : Status.RUNNING;
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                open.merge(agent, -1, (count, change) -> count == 0 ? Integer.MIN_VALUE / 2 : count + change);
            }
        };
    }

    @Property(tries = 30, seed = "2")
    void simulationsOfOneLibraryOnSeveralThreadsAgreeWithOneAlone(@ForAll long seed) {
        Function<Boolean, Action> actions =
                instant -> agent -> instant || agent.random() < 0.3 ? Status.SUCCESS : Status.RUNNING;
        String alone = play(library(seed, actions), 7);
        Library shared = library(seed, actions);

        assertThat(IntStream.range(0, 6).parallel().mapToObj(i -> play(shared, 7)))
                .containsOnly(alone);
    }
}
