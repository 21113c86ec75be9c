package dev.wits.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game of its own on the kit, with no sandbox. Each who stands in it runs one node, and a tick takes 0.1 s. */
public final class Yard {
    public final Kit kit;
    public final List<String> log = new ArrayList<>();

    private final Map<String, Dot> dots = new LinkedHashMap<>();
    private final Map<String, Agent> agents = new HashMap<>();
    private final StringBuilder trees = new StringBuilder();
    private Simulation simulation;

    public Yard(Level level) {
        kit = new Kit(level);
    }

    /** Puts someone in. Those whose names start with "foe" are red, and the others blue. */
    public Yard with(String name, double x, double y, String node) {
        dots.put(name, new Dot(name, name.startsWith("foe") ? "Red" : "Blue", new Spot(x, y)));
        trees.append(
                "<Tree Name='%s'><Variable Name='found' Type='Target'/><Variable Name='number' Type='Float'/>%s</Tree>"
                        .formatted(name, node));
        return this;
    }

    public Yard with(String name, double x, double y) {
        return with(name, x, y, "<Wait Duration='999s'/>");
    }

    /** Puts in a marker, such as a squad's. */
    public Yard withMarker(String name, double x, double y, String node) {
        with(name, x, y, node).dot(name).radius = 0;
        return this;
    }

    public void kill(String name) {
        kit.fell(agents.get(name).entity());
        simulation.remove(agents.get(name).entity());
    }

    public Dot dot(String name) {
        return dots.get(name);
    }

    public Spot spot(String name) {
        return dot(name).spot();
    }

    public Status status(String name) {
        return agents.get(name).status();
    }

    public Yard tick(int count) {
        return tick(count, 0.1);
    }

    public Yard tick(int count, double seconds) {
        if (simulation == null) {
            begin();
        }
        for (int i = 0; i < count; i++) {
            kit.tick(simulation, seconds);
        }
        return this;
    }

    /** Ticks until someone's node ends, or long after it should have, and returns where they were after each tick. */
    public List<Spot> trail(String name) {
        List<Spot> trail = new ArrayList<>();
        do {
            trail.add(tick(1).spot(name));
        } while (status(name) == Status.RUNNING && trail.size() < 2000);
        return trail;
    }

    public Status finish(String name) {
        trail(name);
        return status(name);
    }

    private void begin() {
        String text = "<Wits><Project Palettes='None'/>" + trees + "</Wits>";
        Library library = Kit.addTo(Library.builder())
                .load("yard.wits.xml", new ByteArrayInputStream(text.getBytes(UTF_8)))
                .build();
        simulation = library.simulate(kit, 1);
        simulation.onLog((agent, line) -> log.add(line));
        simulation.onFault(fault -> {
            throw new AssertionError(fault.toString());
        });
        dots.forEach((name, dot) -> {
            Entity entity = simulation.add(dot);
            kit.add(entity);
            agents.put(name, simulation.spawn(name, entity));
        });
    }
}
