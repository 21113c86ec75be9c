package dev.wits.world.navmesh;

import dev.wits.world.body.Spot;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.path.ExtraCost;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.RaycastHit;
import org.recast4j.detour.Result;
import org.recast4j.detour.StraightPathItem;

/** A level as polygons. */
public final class Navmesh {
    private static final float[] SNAP = {0.05f, 1, 0.05f};

    /** A line from or to a place that is off the mesh keeps this far from walls, in metres. */
    private static final double CLEARANCE = 0.2;

    final NavGrid grid;
    private final NavmeshTiles tiles;
    private final NavMeshQuery query;
    private final PolygonCostFilter plain = new PolygonCostFilter(null);

    /** Takes a ground that has edges. */
    public Navmesh(NavGrid grid) {
        this.grid = grid;
        this.tiles = new NavmeshTiles(grid);
        this.query = new NavMeshQuery(tiles.mesh);
    }

    public NavmeshTiles tiles() {
        return tiles;
    }

    /** Tells whether a ray stays on the mesh from one place to another. Either may be a little off it, by a wall. */
    public boolean isStraight(Spot from, Spot to) {
        if (grid.isWall(from) || grid.isWall(to)) {
            return false;
        }
        tiles.catchUp(from, from.distanceTo(to) + 1);
        Spot start = ontoMesh(from);
        long polygon = polygonAt(start);
        if (polygon == 0) {
            return false;
        }
        Result<RaycastHit> hit = query.raycast(polygon, pointOf(start), pointOf(ontoMesh(to)), plain, 0, 0);
        return hit.succeeded() && hit.result.t >= 1;
    }

    /** Returns the corners of a way that takes no link, up to and with its end, or none if there is no such way. */
    List<Spot> walk(Spot from, Spot to, @Nullable ExtraCost extraCost) {
        // A walk that needs no search would otherwise be charged for the one before it.
        query.getNodePool().clear();
        Spot start = ontoMesh(from);
        Spot end = ontoMesh(to);
        long first = polygonAt(start);
        long last = polygonAt(end);
        if (first == 0 || last == 0) {
            return List.of();
        }
        Result<List<Long>> polygons =
                query.findPath(first, last, pointOf(start), pointOf(end), new PolygonCostFilter(extraCost));
        if (polygons.failed() || polygons.status.isPartial()) {
            return List.of();
        }
        List<Spot> corners = new ArrayList<>(List.of(start));
        List<StraightPathItem> pulled =
                query.findStraightPath(pointOf(start), pointOf(end), polygons.result, Integer.MAX_VALUE, 0).result;
        pulled.stream()
                .limit(pulled.size() - 1)
                .skip(1)
                .forEach(item -> corners.add(new Spot(item.getPos()[0], item.getPos()[2])));
        corners.add(end);
        if (!end.equals(to)) {
            corners.add(to);
        }
        if (start.equals(from) || Raycasts.isClear(grid, from, corners.get(1), CLEARANCE)) {
            corners.remove(0);
        }
        return corners;
    }

    /** Returns how many polygons the latest walk looked at. */
    int looked() {
        return query.getNodePool().getNodeMap().size();
    }

    /** The centre of an open cell is always on the mesh. */
    private Spot ontoMesh(Spot spot) {
        return Raycasts.isClear(grid, spot, spot, 1.5 * CLEARANCE) ? spot : grid.centreOf(grid.cellAt(spot));
    }

    private long polygonAt(Spot spot) {
        return query.findNearestPoly(pointOf(spot), SNAP, plain).result.getNearestRef();
    }

    private static float[] pointOf(Spot spot) {
        return new float[] {(float) spot.x(), 0, (float) spot.y()};
    }
}
