package dev.wits.runtime.game;

/**
 * What the game provides for one node.
 *
 * @param tapped the same code, for an agent whose witnesses must hear its answers
 * @param state what the code has reserved, which the node must zero on each start
 */
public record NodeImplementation<T>(T code, T tapped, ReservedState state) {}
