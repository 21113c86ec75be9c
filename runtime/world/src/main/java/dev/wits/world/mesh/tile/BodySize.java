package dev.wits.world.mesh.tile;

/**
 * A body that a navmesh is for.
 *
 * @param climb the highest step that it walks up or down
 */
public record BodySize(double height, double radius, double climb) {}
