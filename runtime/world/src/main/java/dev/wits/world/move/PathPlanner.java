package dev.wits.world.move;

/** What a path is found over. */
public enum PathPlanner {
    GRID,
    AREAS,
    NAVMESH
}
