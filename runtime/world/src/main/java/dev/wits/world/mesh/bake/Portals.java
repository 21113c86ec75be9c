package dev.wits.world.mesh.bake;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.Portal;
import java.util.ArrayList;
import java.util.List;

/** Finds where one can walk from polygon to polygon, within a tile and over its sides. */
final class Portals {
    private Portals() {}

    /** Returns those of each polygon of a tile. They depend on no order of baking. */
    static Portal[][] of(Layer layer, int tile) {
        Polygon[] polygons = layer.tiles()[tile].polygons();
        Portal[][] portals = new Portal[polygons.length][];
        for (int index = 0; index < polygons.length; index++) {
            Polygon polygon = polygons[index];
            List<Portal> found = new ArrayList<>();
            for (int edge = 0; edge < polygon.edges(); edge++) {
                int beyond = polygon.beyond(edge);
                if (beyond >= 0) {
                    found.add(new Portal(
                            edge, Layer.id(tile, beyond), corner(polygon, edge), corner(polygon, polygon.next(edge))));
                } else if (beyond != Polygon.WALL) {
                    addOverBorder(layer, tile, polygon, edge, found);
                }
            }
            portals[index] = found.toArray(Portal[]::new);
        }
        return portals;
    }

    private static Spot corner(Polygon polygon, int corner) {
        return new Spot(polygon.x(corner), polygon.y(corner), polygon.z(corner));
    }

    private static void addOverBorder(Layer layer, int tile, Polygon polygon, int edge, List<Portal> found) {
        int side = Polygon.BORDER - polygon.beyond(edge);
        int neighbour = layer.grid().beyond(tile, side);
        if (neighbour < 0) {
            return;
        }
        Polygon[] others = layer.tiles()[neighbour].polygons();
        for (int index = 0; index < others.length; index++) {
            Polygon other = others[index];
            for (int facing = 0; facing < other.edges(); facing++) {
                if (other.beyond(facing) != Polygon.BORDER - (side + 2) % 4) {
                    continue;
                }
                // The two edges run in opposite directions.
                double from = polygon.nearestShare(edge, other.x(other.next(facing)), other.y(other.next(facing)));
                double to = polygon.nearestShare(edge, other.x(facing), other.y(facing));
                if ((to - from) * polygon.length(edge) < layer.grid().cell() / 2) {
                    continue;
                }
                // Both are a radius from any ledge, so they are either one floor or a whole storey apart.
                Spot middle = along(polygon, edge, (from + to) / 2);
                if (Math.abs(middle.z() - other.heightAt(middle.x(), middle.y()))
                        < 0.75 * layer.size().height()) {
                    found.add(new Portal(
                            edge, Layer.id(neighbour, index), along(polygon, edge, from), along(polygon, edge, to)));
                }
            }
        }
    }

    private static Spot along(Polygon polygon, int edge, double share) {
        double x = polygon.xAlong(edge, share);
        double y = polygon.yAlong(edge, share);
        return new Spot(x, y, polygon.heightAt(x, y));
    }
}
