package dev.wits.world.navmesh;

import dev.wits.world.grid.NavGrid;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Telemetry;

/** Turns a square of cells into a tile of the navmesh. Recast's y is up, so the ground's y is its z. */
final class TileBaker {
    /** The cells along a tile's side. */
    static final int SIDE = 16;

    static final int MOST_CORNERS = 6;

    /** A polygon's area is its cost to the nearest whole number, and Detour has no more areas than this. */
    static final int DEAREST = 62;

    private static final int VOXELS_A_METRE = 4;
    private static final float VOXEL = 1f / VOXELS_A_METRE;

    /** How far the mesh stays from walls, in metres. */
    private static final float CLEARANCE = VOXEL;

    private static final float HEADROOM = 2;
    private static final int BORDER = RecastConfig.calcBorder(CLEARANCE, VOXEL);

    private static final RecastConfig CONFIG = new RecastConfig(
            /* useTiles= */ true,
            /* tileSizeX= */ SIDE * VOXELS_A_METRE,
            /* tileSizeZ= */ SIDE * VOXELS_A_METRE,
            BORDER,
            RecastConstants.PartitionType.MONOTONE,
            /* cellSize= */ VOXEL,
            /* cellHeight= */ VOXEL,
            /* agentMaxSlope= */ 45,
            /* filterLowHangingObstacles= */ false,
            /* filterLedgeSpans= */ false,
            /* filterWalkableLowHeightSpans= */ false,
            HEADROOM,
            CLEARANCE,
            /* agentMaxClimb= */ VOXEL,
            /* minRegionArea= */ 0,
            /* mergeRegionArea= */ SIDE * SIDE,
            /* edgeMaxLen= */ 0,
            /* edgeMaxError= */ 0.1f,
            MOST_CORNERS,
            /* buildMeshDetail= */ false,
            /* detailSampleDist= */ 0,
            /* detailSampleMaxError= */ 0,
            new AreaModification(1));

    private TileBaker() {}

    /** Returns null for a tile that is all wall. */
    static @Nullable MeshData bake(NavGrid grid, int column, int row) {
        PolyMesh mesh = new RecastBuilder()
                .build(column, row, List::of, CONFIG, floorOf(grid, column, row), new Telemetry())
                .getMesh();
        if (mesh.npolys == 0) {
            return null;
        }
        NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
        tile.verts = mesh.verts;
        tile.vertCount = mesh.nverts;
        tile.polys = mesh.polys;
        tile.polyAreas = mesh.areas;
        tile.polyFlags = new int[mesh.npolys];
        Arrays.fill(tile.polyFlags, 1);
        tile.polyCount = mesh.npolys;
        tile.nvp = mesh.nvp;
        tile.tileX = column;
        tile.tileZ = row;
        tile.bmin = mesh.bmin;
        tile.bmax = mesh.bmax;
        tile.walkableHeight = HEADROOM;
        tile.walkableRadius = CLEARANCE;
        tile.walkableClimb = VOXEL;
        tile.cs = VOXEL;
        tile.ch = VOXEL;
        tile.buildBvTree = true;
        return NavMeshBuilder.createNavMeshData(tile);
    }

    private static Heightfield floorOf(NavGrid grid, int column, int row) {
        int size = SIDE * VOXELS_A_METRE + 2 * BORDER;
        float left = column * SIDE - 0.5f - BORDER * VOXEL;
        float top = row * SIDE - 0.5f - BORDER * VOXEL;
        float[] least = {left, -VOXEL, top};
        float[] most = {left + size * VOXEL, HEADROOM, top + size * VOXEL};
        Heightfield floor = new Heightfield(size, size, least, most, VOXEL, VOXEL, BORDER);
        for (int down = 0; down < size; down++) {
            for (int across = 0; across < size; across++) {
                int x = NavGrid.round(left + (across + 0.5) * VOXEL);
                int y = NavGrid.round(top + (down + 0.5) * VOXEL);
                if (!grid.isWall(x, y)) {
                    int area = (int) Math.min(DEAREST, Math.round(grid.costOf(grid.cellAt(x, y))));
                    RecastRasterization.addSpan(floor, across, down, 0, 1, area, 1);
                }
            }
        }
        return floor;
    }
}
