package dev.wits.world.ground;

/** What a path is found over, on a grid. A mesh has only its navmesh. */
public enum PathPlanner {
    GRID,
    AREAS,
    NAVMESH
}
