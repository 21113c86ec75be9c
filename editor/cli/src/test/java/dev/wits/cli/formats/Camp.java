package dev.wits.cli.formats;

import dev.wits.Library;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** The small game that the kept files of each format belong to. */
final class Camp {
    private Camp() {}

    record Camper(String name, String side, double x) implements Body {}

    private record Work(IntKey ticks) implements Action {
        static Work of(Setup node) {
            node.number("Effort", 1);
            return new Work(node.intState());
        }

        @Override
        public Status tick(Agent agent) {
            ticks.set(agent, ticks.get(agent) + 1);
            return ticks.get(agent) < 3 ? Status.RUNNING : Status.SUCCESS;
        }

        @Override
        public boolean resume(Agent agent) {
            return true;
        }
    }

    /** Returns a file from beside these tests. */
    static byte[] file(String name) {
        try (InputStream in = Camp.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Library load(byte[] behaviorsOrBundle) {
        return Library.builder()
                .action("Work", Work::of)
                .load("camp", new ByteArrayInputStream(behaviorsOrBundle))
                .build();
    }

    static Simulation empty(Library library) {
        Simulation simulation = library.simulate(World.EMPTY, 1);
        simulation.onLog((agent, line) -> {});
        simulation.onFault(fault -> {});
        return simulation;
    }

    static Simulation begin(Library library) {
        Simulation simulation = empty(library);
        simulation.spawn("Scout", bodyOf(0, "ann"));
        simulation.spawn("Day", bodyOf(0, "bob"));
        return simulation;
    }

    @SuppressWarnings("UnusedVariable") // It has the shape of Simulation.Bodies.
    static Body bodyOf(long id, String name) {
        return new Camper(name, "Blue", name.equals("ann") ? 1 : 4);
    }

    /** Plays on, and returns what was logged and what went wrong, with its tick. */
    static List<String> play(Simulation simulation, int ticks) {
        List<String> story = new ArrayList<>();
        simulation.onLog((agent, line) -> story.add(simulation.ticks() + " " + agent.name() + ": " + line));
        simulation.onFault(fault -> story.add(simulation.ticks() + " fault: " + fault.message()));
        for (int i = 0; i < ticks; i++) {
            simulation.tick(0.1);
        }
        return story;
    }
}
