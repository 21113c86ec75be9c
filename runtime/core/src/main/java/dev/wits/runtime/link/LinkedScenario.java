package dev.wits.runtime.link;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.schema.Problem;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.Steps;
import dev.wits.schema.project.Node;
import dev.wits.schema.text.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A checked {@code Scenario}, as games see it. */
public final class LinkedScenario implements Scenario {
    private final Node scenario;
    private final Linker linker;

    public LinkedScenario(Node scenario, Linker linker) {
        this.scenario = scenario;
        this.linker = linker;
    }

    @Override
    public String name() {
        return scenario.text("Name");
    }

    @Override
    public Optional<Path> level() {
        String level = scenario.text("Level").replace('\\', '/');
        try {
            return level.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Path.of(scenario.element().source().name()).resolveSibling(level));
        } catch (InvalidPathException e) {
            throw new LoadException(
                    List.of(error("this is not a file's path here (" + e.getReason() + "); rename it")));
        }
    }

    @Override
    public Optional<byte[]> bundled(Path file) {
        Source own = scenario.element().source();
        Path folder = Path.of(own.name()).resolveSibling("").toAbsolutePath().normalize();
        Path wanted = file.toAbsolutePath().normalize();
        if (!Objects.equals(folder.getRoot(), wanted.getRoot())) {
            return Optional.empty();
        }
        return linker.project().files().stream()
                .filter(document -> document.source().equals(own))
                .findFirst()
                .flatMap(document ->
                        document.enclosure(folder.relativize(wanted).toString().replace('\\', '/')));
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
        return placements(Steps.SCENARIO_ENTITY);
    }

    @Override
    public List<Placement> markers() {
        return placements(Steps.MARKER);
    }

    private List<Placement> placements(ElementType type) {
        return scenario.parts(type).stream()
                .<Placement>map(node -> new LinkedPlacement(node, linker))
                .toList();
    }

    @Override
    public Problem error(String message) {
        return scenario.element().locationOf("Level").error(message);
    }
}
