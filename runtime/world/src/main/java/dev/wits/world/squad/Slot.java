package dev.wits.world.squad;

import dev.wits.world.geometry.Arrow;

/**
 * A place in a formation.
 *
 * @param offset from its head, with x ahead and y to the right
 * @param kind its row in the squad's table of roles, or ""
 * @param penalty what it costs the squad to leave it empty
 */
public record Slot(Arrow offset, String kind, double penalty) {}
