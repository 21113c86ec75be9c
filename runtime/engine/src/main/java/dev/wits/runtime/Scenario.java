package dev.wits.runtime;

import dev.wits.schema.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** A level and who stands in it, as a designer set them up. The game builds its world from it. */
public interface Scenario {
    /** Returns its name in the files. */
    String name();

    /** Returns the level's file, if it names one. */
    Optional<Path> level();

    /** Returns the content of that file, or of one whose path counts from it, if it came inside a bundle. */
    Optional<byte[]> bundled(Path file);

    /** Returns the project's axis that points up. The level and all that stands in it are along the game's axes. */
    Up up();

    /** Returns how many of the project's units make a metre. */
    double unitsPerMetre();

    /** Returns how its level is to be baked, if that is a mesh. */
    Navmesh navmesh();

    /** Returns the seconds of game time in one tick. */
    double tickTime();

    /** Returns the seed to start the simulation with. */
    long seed();

    /** Returns the variant to give {@link Simulation#useVariant} before spawning, or "". */
    String variant();

    /** Returns those who stand in it, in written order. */
    List<Placement> entities();

    /** Returns the named places, in written order. */
    List<Placement> markers();

    /** Returns the regions that are drawn on it. Those in a Tiled level's own file are not among them. */
    default Regions regions() {
        return Regions.NONE;
    }

    /** Returns it as it is in the files that a simulation has reloaded, or else itself. */
    default Scenario current(Simulation simulation) {
        return this;
    }

    /** Makes an error that points at the scenario's level. */
    Problem error(String message);

    /**
     * What a {@code <Navmesh>} says, or else its defaults. Lengths are in the game's unit, and a jump of 0 is off.
     *
     * @param sizes at least one
     * @param climb nothing for a quarter of each body's height
     * @param slope in degrees
     */
    record Navmesh(
            List<BodySize> sizes,
            OptionalDouble climb,
            double slope,
            double jumpDown,
            double jumpUp,
            double jumpAcross) {}

    /** A size of body that a navmesh is baked for. */
    record BodySize(double height, double radius) {}

    /** An entity or a marker, as it starts. */
    interface Placement extends Body {
        /** Returns the entity properties that it is given: Boolean, Integer, Double or String, by name. */
        Map<String, Object> properties();

        /** Spawns its behaviour, if it has one, on an entity, with its arguments and {@code Set}s. */
        Optional<Agent> spawn(Simulation simulation, Entity entity);

        /** Makes an error that points at it. */
        Problem error(String message);
    }
}
