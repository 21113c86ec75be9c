package dev.wits.world.ground;

/** A one-way passage between two cells that need not be neighbours. Its cost counts as metres do. */
public record Link(String name, int from, int to, double cost, boolean teleports) {}
