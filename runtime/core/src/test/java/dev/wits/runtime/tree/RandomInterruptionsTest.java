package dev.wits.runtime.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.DataObserver;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** A random tree that is interrupted again and again inside a {@code Resumable} does just what it does in peace. */
class RandomInterruptionsTest {
    private static final String MAIN = """
            <Selector Reactive='true'>
              <Wait Duration='9999s' While='alarm'/>
              <Resumable><Run Behavior='Job'/></Resumable>
            </Selector>""";

    /**
     * Leaves out what goes by the game's own clock, and what the restart of the game's code would do again. A loop has a
     * variable that the game never sets, since it would rightly take its item back after an interruption.
     */
    private static Library library(long seed) {
        String job = new RandomTrees(seed)
                .definitions()
                .replace("<Tree Name='Main'", "<Tree Name='Job'")
                .replaceAll("(Cooldown Duration|Cooldown)='2s'", "$1='0s'")
                .replace("After='1s..3s' Key='soon'", "To='Team'")
                .replace("Type='History'", "Type='History' Measure='Running'")
                .replace("WaitFor Event='go'", "WaitFor Event='go' Keep='9999s'")
                .replace("ForEach In='2, 0, 3' Into='n'", "ForEach In='2, 0, 3' Into='x'")
                .replace("Control Type='Whim'", "Sequence")
                .replace("</Control>", "</Sequence>")
                .replaceAll("(<Action Type='Work'(?: \\w+='[^']*')*>)<OnExit>.*?</OnExit>", "$1");
        Library.Builder game = Library.builder()
                .action("Work", node -> agent -> agent.random() < 0.3 ? Status.SUCCESS : Status.RUNNING)
                .action("Blink", node -> {
                    node.instant();
                    return agent -> Status.of(agent.random() < 0.8);
                });
        return Rig.load(game, job + Rig.tree("Main", MAIN)).build();
    }

    /** All that happens below the behaviour Main, but for the aborts of actions. */
    private static final class Story implements NodeObserver, DataObserver {
        private final List<String> lines = new ArrayList<>();
        int suspensions;

        List<String> take() {
            List<String> latest = List.copyOf(lines);
            lines.clear();
            return latest;
        }

        private void add(Task node, Object what) {
            if (node.site().frame().caller() != null) {
                lines.add(node.index() + " " + node.site().node().label() + " " + what);
            }
        }

        @Override
        public void ticked(LiveAgent agent, Task node, Status status) {
            add(node, status);
        }

        @Override
        public void aborted(LiveAgent agent, Task node) {
            if (!node.isTheGames()) {
                add(node, "aborted");
            }
        }

        @Override
        public void suspended(LiveAgent agent, Task node) {
            suspensions++;
        }

        @Override
        public void entered(LiveAgent agent, NodeSite state, int index) {
            lines.add("entered " + index);
        }

        @Override
        public void changed(LiveAgent agent, LinkedVariable variable) {
            if (!variable.name().equals("alarm")) {
                lines.add(variable.name() + " = " + variable.show(agent));
            }
        }
    }

    private static final class Game {
        final Story story = new Story();
        private final Library library;
        private Simulation simulation;

        Game(Library library, long seed) {
            this.library = library;
            this.simulation = library.simulate(World.EMPTY, seed);
            simulation.spawn("Main");
            watch();
        }

        private void watch() {
            simulation.onFault(fault -> {});
            ((LiveSimulation) simulation).observers().add(story);
        }

        private Agent agent() {
            return simulation.agents().get(0);
        }

        void tick(int input) {
            switch (input) {
                case 0, 1 -> agent().set(library.boolKey("Board", "flag"), input == 1);
                case 2, 3, 4, 5 -> agent().set(library.intKey("Board", "n"), input - 2);
                case 6, 7 -> agent().send("go");
                default -> {}
            }
            simulation.tick(1);
        }

        /** Interrupts the job if it is at work, unless an event is on its way, which would be lost meanwhile. */
        void interrupt(Random random) {
            if (!agent().isRunning("Job")
                    || !((LiveAgent) agent()).openInbox().waiting().isEmpty()) {
                return;
            }
            agent().set(library.boolKey("Board", "alarm"), true);
            simulation.tick(1);
            simulation.tick(random.nextInt(9));
            if (random.nextInt(4) == 0) {
                byte[] save = simulation.save();
                simulation = library.simulate(World.EMPTY, 0);
                assertThat(simulation.restore(save, (id, name) -> null)).isEmpty();
                watch();
            } else if (random.nextInt(4) == 0) {
                assertThat(library.adopt(simulation)).isEmpty();
            }
            agent().set(library.boolKey("Board", "alarm"), false);
        }
    }

    @Property(tries = 100, seed = "1")
    void withSavesAndReloadsMeanwhileItTellsTheSameStoryToTheEnd(@ForAll long seed) {
        Library library = library(seed);
        Game calm = new Game(library, seed);
        Game troubled = new Game(library, seed);
        Random random = new Random(seed);
        for (int tick = 0; tick < 30; tick++) {
            if (random.nextInt(4) == 0) {
                troubled.interrupt(random);
            }
            int input = random.nextInt(14);
            calm.tick(input);
            troubled.tick(input);
            assertThat(troubled.story.take()).as("tick %d", tick).isEqualTo(calm.story.take());
        }
        troubled.interrupt(random);
        calm.agent().despawn();
        troubled.agent().despawn();

        assertThat(troubled.story.take()).isEqualTo(calm.story.take());
        Statistics.label("an interruption found it at work")
                .collect(troubled.story.suspensions > calm.story.suspensions)
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 30));
    }
}
