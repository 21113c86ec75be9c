package dev.wits.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * A place in the world as a viewer shows it: two coordinates of the ground, in the game's unit.
 *
 * @param height about how high the floor is there, or null for the height that a body has already, or else 0
 */
public record Place(double x, double y, @Nullable Double height) {}
