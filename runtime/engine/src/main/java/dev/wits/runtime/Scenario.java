package dev.wits.runtime;

import dev.wits.schema.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A level and who stands in it, as a designer set them up. The game builds its world from it. */
public interface Scenario {
    /** Returns its name in the files. */
    String name();

    /** Returns the level's file, if it names one. */
    Optional<Path> level();

    /** Returns the content of that file, or of one whose path counts from it, if it came inside a bundle. */
    Optional<byte[]> bundled(Path file);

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

    /** Makes an error that points at the scenario's level. */
    Problem error(String message);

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
