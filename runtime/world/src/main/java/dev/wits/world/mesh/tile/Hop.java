package dev.wits.world.mesh.tile;

/**
 * A link, with the ids of the polygons that it starts and ends on.
 *
 * @param takeOff for a jump, which place on its tile's edges it was found from
 */
public record Hop(int from, int to, MeshLink link, int takeOff) {}
