package dev.wits.schema.check;

import java.util.List;

/**
 * The definitions that differ for the agents of some archetypes, because those extend shared sets.
 *
 * @param variant the one that it is for, or "" for any that extends nothing further
 */
public record ExtendedBodies(List<String> archetypes, String variant, List<CheckedNode> bodies) {}
