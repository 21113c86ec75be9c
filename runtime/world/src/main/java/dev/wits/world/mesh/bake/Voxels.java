package dev.wits.world.mesh.bake;

import dev.wits.world.mesh.solid.TriangleTree;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.TileGrid;

/**
 * The voxels for one size of body, and that body measured in them. They follow from the body alone, so a level bakes
 * alike in any unit.
 */
record Voxels(double cell, double cellHeight, int radius, int height, int climb) {
    private static final int FINEST = 8;

    /** Keeps a ratio that is a whole number but for rounding from counting as more. */
    private static final double ROUNDING = 1e-6;

    static Voxels of(BodySize size, BakeSettings settings) {
        // Recast takes ground for a ledge if it rises by more than the climb over two voxels, so slopes limit their
        // width.
        double steepness = 2 * StrictMath.tan(StrictMath.toRadians(settings.slope())) + 0.5;
        int radius = Math.max(
                settings.voxelsPerRadius(), Math.min(FINEST, roundUp(size.radius() * steepness / size.climb())));
        double cell = size.radius() / radius;
        double climb = Math.max(size.climb(), Math.min(cell * steepness, size.height() / 2));
        int steps = roundUp(climb / Math.min(cell / 2, size.height() / 20));
        return new Voxels(cell, climb / steps, radius, roundUp(size.height() * steps / climb), steps);
    }

    private static int roundUp(double ratio) {
        return (int) Math.ceil(ratio - ROUNDING);
    }

    /** Returns how many voxels beyond a tile's sides can affect it. */
    int border() {
        return radius + 3;
    }

    /** Returns the highest step, as a length. */
    double step() {
        return climb * cellHeight;
    }

    TileGrid gridOver(TriangleTree triangles) {
        double tile = TileGrid.SIDE * cell;
        // Levels are built in round numbers. An odd offset keeps their walls and floors off the sides of voxels, where
        // rounding would decide which voxel they are in.
        double west = triangles.least(0) - 0.37 * cell;
        double south = triangles.least(1) - 0.37 * cell;
        int columns = (int) ((triangles.most(0) - west) / tile) + 1;
        int rows = (int) ((triangles.most(1) - south) / tile) + 1;
        return new TileGrid(west, south, triangles.least(2) - 1.63 * cellHeight, cell, cellHeight, columns, rows);
    }
}
