package dev.wits.world.mesh;

import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.Flat;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.Portal;
import dev.wits.world.mesh.tile.TileGrid;

/** Finds places on one layer. Each method writes the place into a footing, and allocates nothing. */
final class Locator {
    /** How far from the mesh a place can be and still snap to it, in radii. That reaches into a corner of a room. */
    private static final double SNAP = 3;

    private final Layer layer;
    private final Solids solids;
    private final BodySize size;
    private final TileGrid grid;

    /** How far the mesh's heights can be from those of feet on the floor. */
    final double slack;

    /** Takes the solids that the layer was baked with. */
    Locator(Layer layer, Solids solids) {
        this.layer = layer;
        this.solids = solids;
        this.size = layer.size();
        this.grid = layer.grid();
        this.slack = Math.max(size.climb(), Math.min(size.climb() + grid.cell(), size.height() / 2));
    }

    /** Returns the polygon that feet are on, or {@link Layer#NONE}. */
    int under(double x, double y, double z, Footing out) {
        int id = layer.highestAt(x, y, z + slack, z - slack);
        if (id != Layer.NONE) {
            out.set(x, y, layer.polygon(id).heightAt(x, y));
        }
        return id;
    }

    /** Returns the polygon that stands for a place: on the floor under it, and with no wall between. */
    int snap(double x, double y, double z, Footing out) {
        int id = under(x, y, z, out);
        if (id != Layer.NONE && out.z - z <= grid.cellHeight()) {
            return id;
        }
        boolean underSlab = isUnderSlab(x, y, z);
        if (id != Layer.NONE && !underSlab) {
            return id;
        }
        double floor = solids.floor(x, y, z + (underSlab ? 0 : slack), z - size.height());
        if (Double.isNaN(floor) && underSlab) {
            return Layer.NONE;
        }
        return nearest(x, y, Double.isNaN(floor) ? z : floor, SNAP * size.radius(), true, out);
    }

    /** Tells whether a place is just under a ceiling, which feet that have sunk a little into a floor are not. */
    private boolean isUnderSlab(double x, double y, double z) {
        double top = solids.floor(x, y, z + slack, z);
        return !Double.isNaN(top)
                && !Double.isNaN(solids.floor(x, y, top - grid.tolerance(), z))
                && layer.highestAt(x, y, z - size.height() / 2, Double.NEGATIVE_INFINITY) != Layer.NONE;
    }

    /**
     * Returns the nearest polygon.
     *
     * @param onFoot whether to take only what could be walked to, in which case the reach is over the ground
     */
    int nearest(double x, double y, double z, double reach, boolean onFoot, Footing out) {
        int found = Layer.NONE;
        double best = onFoot ? Double.POSITIVE_INFINITY : reach;
        for (int row = grid.rowAt(y - reach); row <= grid.rowAt(y + reach); row++) {
            for (int column = grid.columnAt(x - reach); column <= grid.columnAt(x + reach); column++) {
                int tile = row * grid.columns() + column;
                Polygon[] polygons = layer.tiles()[tile].polygons();
                for (int i = 0; i < polygons.length; i++) {
                    Polygon polygon = polygons[i];
                    if (!polygon.isNear(x, y, Math.min(best, reach))) {
                        continue;
                    }
                    int edge = polygon.covers(x, y, 0) ? -1 : nearestEdge(polygon, x, y);
                    double share = edge < 0 ? 0 : polygon.nearestShare(edge, x, y);
                    double atX = edge < 0 ? x : polygon.xAlong(edge, share);
                    double atY = edge < 0 ? y : polygon.yAlong(edge, share);
                    double atZ = polygon.heightAt(atX, atY);
                    double flat = Flat.length(atX - x, atY - y);
                    double distance = Flat.length(flat, atZ - z);
                    if (distance < best && flat <= reach && (!onFoot || isWalk(x, y, z, atX, atY, atZ))) {
                        best = distance;
                        found = Layer.id(tile, i);
                        out.set(atX, atY, atZ);
                    }
                }
            }
        }
        return found;
    }

    /** Tells whether the floor goes on from one place to another close by, with no wall and no drop. */
    private boolean isWalk(double x, double y, double z, double toX, double toY, double toZ) {
        double flat = Flat.length(toX - x, toY - y);
        if (Math.abs(toZ - z) > Math.min(slack + flat, 0.9 * size.height())
                || !solids.isClear(x, y, z + slack, toX, toY, toZ + slack)) {
            return false;
        }
        int strides = (int) (flat / grid.cell()) + 1;
        double height = toZ;
        boolean inAir = false;
        for (int stride = 1; stride <= strides; stride++) {
            double share = (double) stride / strides;
            double floor =
                    solids.floor(toX + (x - toX) * share, toY + (y - toY) * share, height + slack, height - slack);
            // A place may overhang a ledge, but not be on the far side of a gap.
            if (inAir && !Double.isNaN(floor)) {
                return false;
            }
            inAir = Double.isNaN(floor);
            height = inAir ? height : floor;
        }
        return Math.abs(height - z) <= slack;
    }

    private static int nearestEdge(Polygon polygon, double x, double y) {
        int nearest = 0;
        double best = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < polygon.edges(); edge++) {
            double share = polygon.nearestShare(edge, x, y);
            double distance = Flat.length(polygon.xAlong(edge, share) - x, polygon.yAlong(edge, share) - y);
            if (distance < best) {
                best = distance;
                nearest = edge;
            }
        }
        return nearest;
    }

    /** Returns the distance over the ground to the nearest edge of this storey's mesh, or infinity if it is out of reach. */
    double nearestWall(double x, double y, double z, double reach, Footing out) {
        double best = Double.POSITIVE_INFINITY;
        for (int row = grid.rowAt(y - reach); row <= grid.rowAt(y + reach); row++) {
            for (int column = grid.columnAt(x - reach); column <= grid.columnAt(x + reach); column++) {
                int tile = row * grid.columns() + column;
                for (int i = 0; i < layer.tiles()[tile].polygons().length; i++) {
                    best = Math.min(best, nearestWall(Layer.id(tile, i), x, y, z, Math.min(best, reach), out));
                }
            }
        }
        return best;
    }

    private double nearestWall(int id, double x, double y, double z, double reach, Footing out) {
        Polygon polygon = layer.polygon(id);
        double best = Double.POSITIVE_INFINITY;
        for (int edge = polygon.isNear(x, y, reach) ? 0 : polygon.edges(); edge < polygon.edges(); edge++) {
            double share = polygon.nearestShare(edge, x, y);
            double atX = polygon.xAlong(edge, share);
            double atY = polygon.yAlong(edge, share);
            double distance = Flat.length(atX - x, atY - y);
            if (distance < Math.min(best, reach) && polygon.beyond(edge) < 0 && !isOpen(id, edge, atX, atY)) {
                double atZ = polygon.heightAt(atX, atY);
                if (Math.abs(atZ - z) < Math.min(slack + distance, 0.9 * size.height())) {
                    best = distance;
                    out.set(atX, atY, atZ);
                    out.normalX = -polygon.outX(edge);
                    out.normalY = -polygon.outY(edge);
                }
            }
        }
        return best;
    }

    private boolean isOpen(int id, int edge, double x, double y) {
        for (Portal portal : layer.portals(id)) {
            if (portal.edge() == edge && portal.distanceTo(x, y) <= grid.tolerance()) {
                return true;
            }
        }
        return false;
    }
}
