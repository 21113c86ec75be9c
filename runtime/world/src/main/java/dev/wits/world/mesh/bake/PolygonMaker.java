package dev.wits.world.mesh.bake;

import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.TileGrid;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastMeshDetail;
import org.recast4j.recast.Telemetry;

/** Turns Recast's polygons into the kit's, and lowers them from the tops of the voxels on to the triangles. */
final class PolygonMaker {
    /** Recast marks an edge on a side of the tile with this bit above the side's number. */
    private static final int ON_BORDER = 0x8000;

    /** How far apart the floor's height is sampled, in voxels. */
    private static final float SAMPLE_SPACING = 4;

    final Polygon[] polygons;

    private final PolyMesh mesh;
    private final CompactHeightfield floors;
    private final Solids solids;
    private final TileGrid grid;
    private final int tile;
    private final Voxels voxels;
    private final Telemetry telemetry;
    private int reliefWork;

    PolygonMaker(
            PolyMesh mesh,
            CompactHeightfield floors,
            Solids solids,
            TileGrid grid,
            int tile,
            Voxels voxels,
            Telemetry telemetry) {
        this.mesh = mesh;
        this.floors = floors;
        this.solids = solids;
        this.grid = grid;
        this.tile = tile;
        this.voxels = voxels;
        this.telemetry = telemetry;
        this.polygons = new Polygon[mesh.npolys];
    }

    /** Makes one, and returns the work that it took. */
    int make(int index) {
        int rayWork = solids.workOf(() -> polygons[index] = polygon(index));
        return rayWork + reliefWork;
    }

    private Polygon polygon(int index) {
        int first = 2 * mesh.nvp * index;
        int count = 0;
        while (count < mesh.nvp && mesh.polys[first + count] != RecastConstants.RC_MESH_NULL_IDX) {
            count++;
        }
        double[] corners = new double[3 * count];
        int[] beyond = new int[count];
        for (int corner = 0; corner < count; corner++) {
            // Recast's corners run clockwise in the kit's frame.
            int vertex = 3 * mesh.polys[first + count - 1 - corner];
            double x = grid.x(tile, mesh.verts[vertex]);
            double y = grid.y(tile, mesh.verts[vertex + 2]);
            corners[3 * corner] = x;
            corners[3 * corner + 1] = y;
            corners[3 * corner + 2] = lowered(x, y, grid.bottom() + mesh.verts[vertex + 1] * grid.cellHeight());
            int other = mesh.polys[first + mesh.nvp + Math.floorMod(count - 2 - corner, count)];
            beyond[corner] = other == RecastConstants.RC_MESH_NULL_IDX
                    ? Polygon.WALL
                    : other >= ON_BORDER ? Polygon.BORDER - (other - ON_BORDER) : other;
        }
        float[] relief = relief(index, corners);
        boolean level =
                IntStream.range(0, relief.length / 3).allMatch(i -> Math.abs(relief[3 * i + 2]) < grid.tolerance());
        Polygon polygon = new Polygon(corners, beyond, level ? new float[0] : relief);
        double voxelsCovered =
                (polygon.east - polygon.west) * (polygon.north - polygon.south) / grid.cell() / grid.cell();
        reliefWork = 100 + (int) voxelsCovered + relief.length * (level ? 1 : 8);
        return polygon;
    }

    /** Returns the height of the triangles under the top of a voxel. */
    private double lowered(double x, double y, double top) {
        double floor = solids.floor(x, y, top + voxels.step(), top - voxels.step() - 2 * grid.cellHeight());
        return Double.isNaN(floor) ? top - grid.cellHeight() / 2 : floor;
    }

    private float[] relief(int index, double[] corners) {
        PolyMeshDetail detail;
        try {
            detail = RecastMeshDetail.buildPolyMeshDetail(telemetry, only(index), floors, SAMPLE_SPACING, 1);
        } catch (RuntimeException tooRough) {
            return fan(corners);
        }
        float[] points = new float[3 * detail.nverts];
        for (int at = 0; at < points.length; at += 3) {
            double x = grid.x(tile, detail.verts[at]);
            double y = grid.y(tile, detail.verts[at + 2]);
            // Recast lifts these by one voxel.
            double top = grid.bottom() + detail.verts[at + 1] * grid.cell() - grid.cellHeight();
            points[at] = (float) (x - corners[0]);
            points[at + 1] = (float) (y - corners[1]);
            points[at + 2] = (float) (lowered(x, y, top) - corners[2]);
        }
        float[] relief = new float[9 * detail.ntris];
        for (int i = 0; i < relief.length; i++) {
            relief[i] = points[3 * detail.tris[i / 9 * 4 + i / 3 % 3] + i % 3];
        }
        return detail.ntris == 0 ? fan(corners) : relief;
    }

    /** Returns a mesh of one polygon, so that each one's relief is a step of its own. */
    private PolyMesh only(int index) {
        PolyMesh one = new PolyMesh();
        one.verts = mesh.verts;
        one.nverts = mesh.nverts;
        one.polys = Arrays.copyOfRange(mesh.polys, 2 * mesh.nvp * index, 2 * mesh.nvp * (index + 1));
        one.regs = new int[] {mesh.regs[index]};
        one.npolys = 1;
        one.nvp = mesh.nvp;
        one.cs = mesh.cs;
        one.ch = mesh.ch;
        one.borderSize = mesh.borderSize;
        one.maxEdgeError = mesh.maxEdgeError;
        return one;
    }

    /** Returns a relief that has only the corners' heights. */
    private static float[] fan(double[] corners) {
        float[] relief = new float[3 * (corners.length - 6)];
        for (int i = 0; i < relief.length; i++) {
            int corner = i / 3 % 3 == 0 ? 0 : i / 9 + i / 3 % 3;
            relief[i] = (float) (corners[3 * corner + i % 3] - corners[i % 3]);
        }
        return relief;
    }
}
