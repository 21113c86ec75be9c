package dev.wits.world.mesh.bake;

import dev.wits.world.mesh.solid.Box;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.TileGrid;
import java.util.List;
import java.util.function.Consumer;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.ContourSet;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastArea;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastFilter;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Telemetry;

/** Takes one tile through Recast's stages, each as a step. */
final class TileBake {
    private static final int MOST_CORNERS = 6;

    /** How far a polygon's edge may stray from the voxels, in voxels. */
    private static final float EDGE_ERROR = 0.9f;

    /** A patch of fewer voxels is left out. */
    private static final int SMALLEST_REGION = 4;

    private final Steps steps;
    private final Solids solids;
    private final TileGrid grid;
    private final int tile;
    private final Voxels voxels;
    private final Consumer<Polygon[]> result;
    private final Warnings warnings = new Warnings();

    /** Notes that Recast has complained, rather than printing it, and reads no clock. */
    private static final class Warnings extends Telemetry {
        boolean any;

        @Override
        public void startTimer(String name) {}

        @Override
        public void stopTimer(String name) {}

        @Override
        public void warn(String message) {
            any = true;
        }
    }

    /** Takes who gets the polygons, which is nobody if the tile has none. */
    TileBake(Steps steps, Solids solids, TileGrid grid, int tile, Voxels voxels, Consumer<Polygon[]> result) {
        this.steps = steps;
        this.solids = solids;
        this.grid = grid;
        this.tile = tile;
        this.voxels = voxels;
        this.result = result;
    }

    int begin(double slope, List<Box> boxes) {
        TileVoxelizer voxelizer = new TileVoxelizer(solids.triangles(), grid, tile, voxels, slope, warnings);
        Heightfield field = voxelizer.field;
        if (voxelizer.trianglesLeft() > 0) {
            steps.next(
                    () -> addTriangles(voxelizer),
                    () -> {
                        // This comes before the obstacles, which it would otherwise turn into steps.
                        RecastFilter.filterLowHangingWalkableObstacles(warnings, voxels.climb(), field);
                        return field.spans.length / 8;
                    },
                    steps.repeat(boxes.size(), box -> voxelizer.add(boxes.get(box))),
                    () -> {
                        RecastFilter.filterLedgeSpans(warnings, voxels.height(), voxels.climb(), field);
                        RecastFilter.filterWalkableLowHeightSpans(warnings, voxels.height() - 1, field);
                        return field.spans.length;
                    },
                    () -> compact(field));
        }
        return 50 + voxelizer.trianglesLeft() / 4;
    }

    private int addTriangles(TileVoxelizer voxelizer) {
        int work = voxelizer.addTriangles();
        if (voxelizer.trianglesLeft() > 0) {
            steps.next(() -> addTriangles(voxelizer));
        }
        return work;
    }

    private int compact(Heightfield field) {
        CompactHeightfield floors;
        try {
            floors = RecastCompact.buildCompactHeightfield(warnings, voxels.height(), voxels.climb(), field);
        } catch (RuntimeException tooMany) {
            throw new IllegalArgumentException(
                    "the mesh has more than 63 floors above one another, which is the limit", tooMany);
        }
        if (floors.spanCount > 0) {
            steps.next(
                    () -> {
                        RecastArea.erodeWalkableArea(warnings, voxels.radius(), floors);
                        return floors.spanCount;
                    },
                    () -> partition(floors, false));
        }
        return field.spans.length / 2 + floors.spanCount;
    }

    /**
     * Layers give the better polygons, but now and then an outline that Recast cannot fill. The tile is then cut into
     * monotone strips, which have no holes.
     */
    private int partition(CompactHeightfield floors, boolean inStrips) {
        warnings.any = false;
        if (inStrips) {
            RecastRegion.buildRegionsMonotone(warnings, floors, SMALLEST_REGION, TileGrid.SIDE * TileGrid.SIDE);
        } else {
            RecastRegion.buildLayerRegions(warnings, floors, SMALLEST_REGION);
        }
        steps.next(() -> attempt(floors, inStrips, () -> outline(floors, inStrips)));
        return floors.spanCount;
    }

    private int attempt(CompactHeightfield floors, boolean inStrips, Steps.Step stage) {
        try {
            return stage.run();
        } catch (RuntimeException failed) {
            if (inStrips) {
                throw new IllegalArgumentException("Recast cannot outline the floor: " + failed.getMessage(), failed);
            }
            steps.next(() -> partition(floors, true));
            return floors.spanCount;
        }
    }

    private int outline(CompactHeightfield floors, boolean inStrips) {
        ContourSet outlines = RecastContour.buildContours(warnings, floors, EDGE_ERROR, 0, 0);
        steps.next(() -> attempt(floors, inStrips, () -> fill(outlines, floors, inStrips)));
        return floors.spanCount;
    }

    private int fill(ContourSet outlines, CompactHeightfield floors, boolean inStrips) {
        PolyMesh mesh = RecastMesh.buildPolyMesh(warnings, outlines, MOST_CORNERS);
        if (mesh.npolys > Layer.MAX_POLYGONS) {
            throw new IllegalStateException("a tile has " + mesh.npolys + " polygons");
        }
        if (warnings.any && !inStrips) {
            steps.next(() -> partition(floors, true));
        } else {
            PolygonMaker maker = new PolygonMaker(mesh, floors, solids, grid, tile, voxels, warnings);
            steps.next(steps.repeat(mesh.npolys, maker::make), () -> {
                result.accept(maker.polygons);
                return 0;
            });
        }
        return 100 + 40 * mesh.nverts;
    }
}
