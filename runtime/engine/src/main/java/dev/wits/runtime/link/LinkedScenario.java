package dev.wits.runtime.link;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Region;
import dev.wits.runtime.Regions;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Up;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.schema.Problem;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A checked {@code Scenario}, as games see it. */
public record LinkedScenario(CompiledNode scenario, Linker linker) implements Scenario {

    @Override
    public String name() {
        return scenario.text("Name");
    }

    @Override
    public Optional<Path> level() {
        String level = scenario.text("Level");
        try {
            return level.isEmpty()
                    ? Optional.empty()
                    : Optional.of(linker.program.levels().pathOf(level));
        } catch (InvalidPathException e) {
            throw new LoadException(
                    List.of(error("this is not a file's path here (" + e.getReason() + "); rename it")));
        }
    }

    @Override
    public Optional<byte[]> bundled(Path file) {
        return linker.program.levels().find(file);
    }

    @Override
    public Up up() {
        return linker.program.space().yIsUp() ? Up.Y : Up.Z;
    }

    @Override
    public double unitsPerMetre() {
        return linker.program.space().unitsPerMetre();
    }

    @Override
    public Navmesh navmesh() {
        return NavmeshNumbers.of(scenario, linker.program.space());
    }

    @Override
    public double tickTime() {
        return scenario.number("TickTime");
    }

    @Override
    public long seed() {
        return (long) scenario.number("Seed");
    }

    @Override
    public String variant() {
        return scenario.text("Variant");
    }

    @Override
    public List<Placement> entities() {
        return placements(TestSteps.SCENARIO_ENTITY);
    }

    @Override
    public List<Placement> markers() {
        return placements(TestSteps.MARKER);
    }

    @Override
    public Regions regions() {
        List<Region> drawn = new ArrayList<>();
        for (CompiledNode region : scenario.parts(TestSteps.REGION)) {
            drawn.add(regionOf(region, linker.program.space()));
        }
        return new Regions(up(), drawn);
    }

    /** Reads a scenario's or a test's {@code Region}. */
    public static Region regionOf(CompiledNode region, Space space) {
        List<Point> points = region.list("Corners", Point.class);
        double[] corners = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            Point corner = points.get(i);
            corners[2 * i] = corner.x();
            corners[2 * i + 1] = space.ground(corner.y(), corner.z());
        }
        return new Region(region.text("Name"), corners)
                .between(
                        region.find("Bottom").isPresent() ? region.number("Bottom") : Double.NEGATIVE_INFINITY,
                        region.find("Top").isPresent() ? region.number("Top") : Double.POSITIVE_INFINITY);
    }

    @Override
    public Scenario current(Simulation simulation) {
        LinkedBehaviors running = ((LiveSimulation) simulation).programs();
        if (linker.isVersionOf(running)) {
            for (CompiledNode twin : running.loaded().program().scenarios()) {
                if (twin.text("Name").equals(name())) {
                    return new LinkedScenario(twin, (Linker) running);
                }
            }
        }
        return this;
    }

    private List<Placement> placements(ElementType type) {
        return scenario.parts(type).stream()
                .<Placement>map(node -> new LinkedPlacement(node, linker))
                .toList();
    }

    @Override
    public Problem error(String message) {
        return scenario.origin().error(message);
    }
}
