package dev.wits.runtime.budget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Agents with no bodies, and a clock that moves only when they think. The tree {@code Plain} does nothing else. */
final class Crowd {
    static final double FRAME = 1.0 / 60;

    final Library library;
    final List<String> log = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    Simulation simulation;
    long nanos;
    long nanosForAThought = 1000;
    private final List<Long> thinkers = new ArrayList<>();

    Crowd(String definitions) {
        Library.Builder game = Library.builder().action("Think", node -> this::think);
        library = Rig.load(game, Rig.BOARD + Rig.tree("Plain", "<Action Type='Think'/>") + definitions)
                .build();
        begin();
    }

    private Status think(Agent agent) {
        thinkers.add(agent.entity().id());
        nanos += nanosForAThought;
        return Status.RUNNING;
    }

    private void begin() {
        simulation = library.simulate(World.EMPTY, 1);
        simulation.onLog((agent, line) -> log.add(line));
        simulation.onFault(fault -> faults.add(fault.message()));
    }

    List<Agent> spawn(String behavior, int count) {
        return Stream.generate(() -> simulation.spawn(behavior)).limit(count).toList();
    }

    /** Returns the ids of those who thought, in order. */
    List<Long> tick(double seconds) {
        thinkers.clear();
        simulation.tick(seconds);
        return List.copyOf(thinkers);
    }

    List<List<Long>> frames(int count) {
        return Stream.generate(() -> tick(FRAME)).limit(count).toList();
    }

    /** Goes on in a new simulation, made from a save. */
    void saveAndRestore() {
        byte[] save = simulation.save();
        begin();
        assertThat(simulation.restore(save, (id, name) -> null)).allMatch(note -> note.contains("Think"));
    }
}
