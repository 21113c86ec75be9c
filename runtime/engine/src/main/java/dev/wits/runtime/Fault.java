package dev.wits.runtime;

import dev.wits.schema.Problem;
import java.util.Optional;

/** Something that went wrong while an agent ran. Its node failed, or its guard was false, and the game went on. */
public interface Fault extends Problem {
    /** Returns the first agent that it happened to. */
    Agent agent();

    /** Returns the node, such as {@code Guard/Engage/Shoot}. */
    String nodePath();

    /** Returns what the game's own code threw, if that was the trouble. */
    Optional<Throwable> cause();
}
