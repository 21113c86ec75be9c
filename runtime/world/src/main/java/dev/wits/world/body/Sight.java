package dev.wits.world.body;

import dev.wits.runtime.Target;

/**
 * A game's own test of a ray, such as its physics engine's, in place of the level's. The kit still decides who is in
 * range and in the cone, where eyes and bodies are, and what is remembered.
 */
@FunctionalInterface
public interface Sight {
    /**
     * Tells whether nothing that blocks sight is between two points, which are along the game's axes and in its unit.
     * Each has the entity that it is a point of, or null, so that the ray can pass through those two. Neither may be kept.
     */
    boolean isClear(Target eye, Target point);
}
