package dev.wits.workspace.scenario;

import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.program.value.Space;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Up;
import dev.wits.runtime.link.NavmeshNumbers;
import dev.wits.schema.Problem;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Element;
import dev.wits.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * As much of a scenario as the kit needs to bake its mesh, so that the tools get the level that the game would. Two are
 * equal if they would bake alike.
 *
 * @param version the file's size and the time that it was changed
 */
public record MeshScenario(Path file, List<Long> version, Space space, Scenario.Navmesh navmesh) implements Scenario {
    public MeshScenario(Path file, Space space, Scenario.Navmesh navmesh) {
        this(file, List.of(file.toFile().length(), file.toFile().lastModified()), space, navmesh);
    }

    /** Takes the settings as they are written. What is no number counts as left out. */
    static MeshScenario of(Element scenario, Path file, Space space) {
        List<NavmeshNumbers> given = scenario.child(NavmeshParts.NAVMESH).stream()
                .flatMap(
                        navmesh -> Stream.concat(Stream.of(navmesh), navmesh.children(NavmeshParts.BODY_SIZE).stream()))
                .<NavmeshNumbers>map(element -> name -> DoubleStream.of(element.number(name, Double.NaN))
                        .filter(Double::isFinite)
                        .findFirst())
                .toList();
        return new MeshScenario(file, space, NavmeshNumbers.settings(given, space));
    }

    /**
     * Bakes it, unless that was done a moment ago.
     *
     * @throws dev.wits.runtime.LoadException if the mesh or the settings cannot be used
     */
    public Level bake() {
        return Level.of(this);
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public Optional<Path> level() {
        return Optional.of(file);
    }

    @Override
    public Optional<byte[]> bundled(Path entry) {
        return Optional.empty();
    }

    @Override
    public Up up() {
        return space.yIsUp() ? Up.Y : Up.Z;
    }

    @Override
    public double unitsPerMetre() {
        return space.unitsPerMetre();
    }

    @Override
    public double tickTime() {
        return 0;
    }

    @Override
    public long seed() {
        return 0;
    }

    @Override
    public String variant() {
        return "";
    }

    @Override
    public List<Placement> entities() {
        return List.of();
    }

    @Override
    public List<Placement> markers() {
        return List.of();
    }

    @Override
    public Problem error(String message) {
        return new Source(name(), "").at(0).error(message);
    }
}
