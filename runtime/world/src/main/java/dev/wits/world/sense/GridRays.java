package dev.wits.world.sense;

import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.Raycasts;

/** Rays among a grid's walls, which are endlessly high. */
public record GridRays(NavGrid grid) implements LevelRays {
    /** How far an obstruction is looked for in a world with no edges, in metres. */
    private static final double HORIZON = 10_000;

    @Override
    public boolean sees(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return Raycasts.sees(grid, fromX, fromY, toX, toY);
    }

    @Override
    public boolean hasHeights() {
        return false;
    }

    @Override
    public double span() {
        return grid.hasEdges() ? grid.width() + grid.height() : HORIZON;
    }
}
