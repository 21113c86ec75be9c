package dev.wits.world.body;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Vector;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;

/**
 * A game's own path-finding, in place of the level's. The kit still picks goals, follows paths, crosses links and notices
 * a body that is stuck. Places are along the game's axes and in its unit, and are those of feet.
 */
@FunctionalInterface
public interface Navigation {
    /**
     * Asks for a path: its corners up to and with the goal, or none if there is no way. It may be completed at once or
     * later, on any thread. One that is a {@link Future} is cancelled when the kit no longer wants it, and one that
     * fails is a fault of the node that asked. A path that stops short of the goal is walked, and the walk then fails.
     */
    CompletionStage<List<PathPoint>> findPath(Entity walker, Vector from, Vector to);

    /**
     * Returns the length of the way at once, or infinity if there is none. By default it gives NaN, for "cannot tell":
     * {@code CanReach}, {@code Reachable}, {@code PathCost} and {@code flow} are then faults, and nodes that choose a
     * place take any to be in reach.
     */
    default double pathLength(Entity walker, Vector from, Vector to) {
        return Double.NaN;
    }
}
