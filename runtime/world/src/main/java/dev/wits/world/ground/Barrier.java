package dev.wits.world.ground;

import java.util.List;

/** A door or an obstacle: cells that are walls while it is closed. */
public record Barrier(String name, List<Integer> cells, boolean closed, boolean isDoor) {}
