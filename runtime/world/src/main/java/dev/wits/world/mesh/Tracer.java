package dev.wits.world.mesh;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.Portal;

/** Follows straight lines over a layer, from polygon to polygon. It allocates nothing. */
final class Tracer {
    /** A step slides along so many edges at most. */
    private static final int SLIDES = 4;

    /** A line crosses so many polygons in one place at most, which only those of no area could make it do. */
    private static final int MOST_AT_A_POINT = 64;

    private final Layer layer;
    private final double tolerance;

    /** The polygon in which the latest line ended. */
    int polygon;

    /** The edge of that polygon which stopped it, if one did. */
    private int wall;

    /** How many polygons the latest line crossed. */
    int crossed;

    Tracer(Layer layer) {
        this.layer = layer;
        this.tolerance = layer.grid().tolerance();
    }

    /** Returns the share of a line that stays on the mesh, from a point on a polygon. */
    double trace(int start, double x, double y, double dx, double dy) {
        polygon = start;
        crossed = 0;
        double share = 0;
        int previous = Layer.NONE;
        for (int stalled = 0; stalled < MOST_AT_A_POINT; stalled++) {
            crossed++;
            Polygon here = layer.polygon(polygon);
            double exit = 1;
            for (int edge = 0; edge < here.edges(); edge++) {
                // Judging by the line's end, not by its direction, lets one that runs along an edge pass.
                double end = here.outside(edge, x + dx, y + dy);
                if (end > tolerance) {
                    double inside = Math.max(0, -here.outside(edge, x, y));
                    if (inside / (inside + end) < exit) {
                        exit = inside / (inside + end);
                        wall = edge;
                    }
                }
            }
            if (exit == 1) {
                return 1;
            }
            if (exit > share) {
                share = exit;
                stalled = 0;
            }
            int next = beyond(previous, x + dx * share, y + dy * share, x + dx, y + dy);
            if (next == Layer.NONE) {
                break;
            }
            previous = polygon;
            polygon = next;
        }
        return share;
    }

    /**
     * Returns the polygon beyond a portal at a point, on the way to an end. Failing that it tries one that the line runs
     * along, since the line may go on from the polygon on its other side.
     */
    private int beyond(int previous, double x, double y, double endX, double endY) {
        Polygon here = layer.polygon(polygon);
        int next = Layer.NONE;
        int beside = Layer.NONE;
        double best = 4 * tolerance;
        for (Portal portal : layer.portals(polygon)) {
            double end = here.outside(portal.edge(), endX, endY);
            double distance = end < -tolerance ? best : portal.distanceTo(x, y);
            if (distance < best && end > tolerance) {
                best = distance;
                next = portal.to();
            } else if (distance < best && portal.to() != previous) {
                beside = portal.to();
            }
        }
        return next == Layer.NONE ? beside : next;
    }

    /** Tells whether a straight walk from a place on a polygon ends at another place, and on its storey. */
    boolean reaches(int start, Spot from, Spot to) {
        return trace(start, from.x(), from.y(), to.x() - from.x(), to.y() - from.y()) == 1
                && Math.abs(layer.polygon(polygon).heightAt(to.x(), to.y()) - to.z())
                        < layer.size().height() / 2;
    }

    /** Moves a footing on a polygon by a step, or by as much of it as sliding along the edges allows. */
    void slide(int start, Footing at, double stepX, double stepY) {
        polygon = start;
        double dx = stepX;
        double dy = stepY;
        for (int slide = 0; slide < SLIDES; slide++) {
            double share = trace(polygon, at.x, at.y, dx, dy);
            at.x += dx * share;
            at.y += dy * share;
            if (share == 1) {
                break;
            }
            Polygon here = layer.polygon(polygon);
            double into = dx * here.outX(wall) + dy * here.outY(wall);
            dx = (dx - into * here.outX(wall)) * (1 - share);
            dy = (dy - into * here.outY(wall)) * (1 - share);
            if (dx * stepX + dy * stepY <= 0) {
                break;
            }
        }
        at.z = layer.polygon(polygon).heightAt(at.x, at.y);
    }
}
