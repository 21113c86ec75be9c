package dev.wits.world.mesh.bake;

import dev.wits.world.mesh.solid.Box;
import dev.wits.world.mesh.solid.TriangleTree;
import dev.wits.world.mesh.tile.TileGrid;
import java.util.stream.IntStream;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Telemetry;

/**
 * Fills one tile's heightfield. Recast gets coordinates in voxel widths from the tile's corner, so its floats are as
 * exact far from the origin as near it. Its y is up, and its z is the kit's y.
 */
final class TileVoxelizer {
    private static final int WALKABLE = 1;

    /** The work after which a step takes no more triangles. */
    private static final int BATCH = 1500;

    final Heightfield field;

    private final TriangleTree triangles;
    private final TileGrid grid;
    private final int tile;
    private final Voxels voxels;
    private final double leastLevelness;
    private final Telemetry telemetry;
    private final int[] found;
    private final float[] corners = new float[9];
    private int done;

    TileVoxelizer(TriangleTree triangles, TileGrid grid, int tile, Voxels voxels, double slope, Telemetry telemetry) {
        this.triangles = triangles;
        this.grid = grid;
        this.tile = tile;
        this.voxels = voxels;
        this.telemetry = telemetry;
        // A ramp of exactly the slope is walkable, however its vertices were rounded.
        this.leastLevelness = StrictMath.cos(StrictMath.toRadians(slope + 0.05));
        int border = voxels.border();
        int end = TileGrid.SIDE + border;
        float top = (float) ((triangles.most(2) - grid.bottom()) / grid.cell()) + 1;
        this.field = new Heightfield(
                end + border,
                end + border,
                new float[] {-border, 0, -border},
                new float[] {end, top, end},
                1,
                (float) (grid.cellHeight() / grid.cell()),
                border);
        IntStream.Builder near = IntStream.builder();
        triangles.over(grid.x(tile, -border), grid.y(tile, -border), grid.x(tile, end), grid.y(tile, end), near);
        this.found = near.build().toArray();
    }

    int trianglesLeft() {
        return found.length - done;
    }

    /** Adds the next few triangles, and returns the work that it took. */
    int addTriangles() {
        int work = 0;
        while (work < BATCH && done < found.length) {
            int triangle = found[done++];
            for (int corner = 0; corner < 3; corner++) {
                corners[3 * corner] = inVoxels(triangles.coordinate(triangle, corner, 0) - grid.x(tile, 0));
                corners[3 * corner + 1] = inVoxels(triangles.coordinate(triangle, corner, 2) - grid.bottom());
                corners[3 * corner + 2] = inVoxels(triangles.coordinate(triangle, corner, 1) - grid.y(tile, 0));
            }
            int area = isWalkable() ? WALKABLE : RecastConstants.RC_NULL_AREA;
            RecastRasterization.rasterizeTriangle(field, corners, 0, 1, 2, area, voxels.climb(), telemetry);
            work += 3 + extent(0) * extent(2);
        }
        return work;
    }

    private float inVoxels(double length) {
        return (float) (length / grid.cell());
    }

    /** Either side of a triangle can be its top, since engines disagree on winding. */
    private boolean isWalkable() {
        double[] normal = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3;
            int v = (axis + 2) % 3;
            normal[axis] = (double) (corners[3 + u] - corners[u]) * (corners[6 + v] - corners[v])
                    - (double) (corners[3 + v] - corners[v]) * (corners[6 + u] - corners[u]);
        }
        double size = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
        return Math.abs(normal[1]) > leastLevelness * size;
    }

    /** Returns how many of the field's voxels the triangle spans along an axis. */
    private int extent(int axis) {
        float least = Math.min(corners[axis], Math.min(corners[3 + axis], corners[6 + axis]));
        float most = Math.max(corners[axis], Math.max(corners[3 + axis], corners[6 + axis]));
        return Math.max(0, (int) (Math.min(most, field.bmax[axis]) - Math.max(least, field.bmin[axis]) + 1));
    }

    /** Fills an obstacle's voxels, with nothing to stand on at the top, and returns the work that it took. */
    int add(Box box) {
        int bottom = level(Math.floor((box.bottom - grid.bottom()) / grid.cellHeight()));
        int top = level(Math.ceil((box.top - grid.bottom()) / grid.cellHeight()));
        if (top > bottom) {
            for (int row = 0; row < field.height; row++) {
                for (int column = 0; column < field.width; column++) {
                    double x = grid.x(tile, column - field.borderSize + 0.5);
                    double y = grid.y(tile, row - field.borderSize + 0.5);
                    if (box.overlaps(x, y, grid.cell() / 2)) {
                        RecastRasterization.addSpan(field, column, row, bottom, top, RecastConstants.RC_NULL_AREA, 0);
                    }
                }
            }
        }
        return field.spans.length / 4;
    }

    private static int level(double voxels) {
        return (int) Math.max(0, Math.min(RecastConstants.SPAN_MAX_HEIGHT, voxels));
    }
}
