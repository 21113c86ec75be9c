package dev.wits.world.body;

import dev.wits.runtime.Entity;

/**
 * A game's own way of moving bodies, such as its character controller. The kit then asks for velocities in place of
 * calling {@link Walker#moveTo}, and believes only where bodies turn out to be. It still turns them, and still moves
 * markers itself. Places and velocities are along the game's axes and in its unit.
 */
@FunctionalInterface
public interface Movement {
    /**
     * Asks for a velocity along the ground, in units a second, so the one along the up axis is 0. It is called at the
     * end of each tick for each body that walks or steers, and once with no speed when that stops or is despawned. The game may move
     * the body now, for the tick's seconds, or in its next step of physics.
     */
    void walk(Entity walker, double x, double y, double z, double seconds);

    /**
     * Asks for a body to be at a place, in each tick while it crosses a link. The last call has the far end, and is
     * repeated for a second if the body is not there. By default it calls the {@link Walker}'s {@code moveTo}.
     */
    default void carry(Entity walker, LinkKind link, double x, double y, double z) {
        ((Walker) walker.body()).moveTo(x, y, z);
    }
}
