package dev.wits.world.mesh;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.Flat;
import dev.wits.world.mesh.tile.Portal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns the polygons that a search went through into waypoints, by pulling each walk between links taut. */
final class PathPuller {
    /** How far corners keep from the ends of portals, in voxels, so that walking straight to one never grazes an edge. */
    private static final double INSET = 0.25;

    /** How many polygons and gates it has looked at. */
    int work;

    private final MeshView view;
    private final boolean mayLeavePolygons;
    private final List<Corner> way = new ArrayList<>();

    /** A line to pass between its ends, and the polygon beyond it. At either end of a walk it is a point. */
    private record Gate(Spot right, Spot left, int beyond) {}

    private record Bend(Spot at, int polygon) {}

    /** Takes whether a short cut over other polygons is as good, which it is not if the search avoided some places. */
    PathPuller(MeshView view, boolean mayLeavePolygons) {
        this.view = view;
        this.mayLeavePolygons = mayLeavePolygons;
    }

    List<Corner> pull(SearchNode goal) {
        Deque<SearchNode> chain = new ArrayDeque<>();
        for (SearchNode node = goal; node != null; node = node.parent) {
            chain.addFirst(node);
        }
        List<Gate> gates = new ArrayList<>();
        int polygon = chain.getFirst().polygon;
        for (SearchNode node : chain) {
            if (node.via != null) {
                gates.add(new Gate(node.via.from(), node.via.from(), polygon));
                walk(gates);
                way.add(new Corner(node.at, node.via));
                gates.clear();
            }
            gates.add(
                    node.portal < 0
                            ? new Gate(node.at, node.at, node.polygon)
                            : gate(view.layer.portals(polygon)[node.portal]));
            polygon = node.polygon;
        }
        walk(gates);
        return List.copyOf(way);
    }

    private Gate gate(Portal portal) {
        double inset = Math.min(0.5, INSET * view.layer.grid().cell() / portal.width());
        return new Gate(portal.at(inset), portal.at(1 - inset), portal.to());
    }

    /** Adds the corners of a walk after its start, without those that a straight line can skip. */
    private void walk(List<Gate> gates) {
        List<Bend> corners = funnel(gates);
        Bend from = corners.get(0);
        for (int i = 1; i + 1 < corners.size(); i++) {
            Bend corner = corners.get(i);
            Bend next = corners.get(i + 1);
            boolean close =
                    corner.at().distanceTo(next.at()) < view.layer.size().radius();
            if (!((mayLeavePolygons || close) && sees(from, next))) {
                from = mayLeavePolygons && !close ? tightened(from, corner, next) : corner;
                way.add(new Corner(from.at(), null));
            }
        }
        way.add(new Corner(gates.get(gates.size() - 1).right(), null));
    }

    /**
     * A corner can be in the open, where the search happened to pass on one side of a tile's corner. This slides it along
     * the leg after it and then back along the leg before, until both legs graze what is really in the way.
     */
    private Bend tightened(Bend from, Bend corner, Bend next) {
        Bend ahead = furthest(corner, next, place -> sees(from, place));
        return furthest(ahead, from, place -> sees(place, next));
    }

    /** Returns the furthest place along a leg that passes a test, in which its start is taken to pass and its end to fail. */
    private Bend furthest(Bend start, Bend end, Predicate<Bend> test) {
        double length = start.at().groundDistanceTo(end.at());
        double fine = view.layer.size().radius() / 2 / length;
        Bend best = start;
        double passes = 0;
        double fails = 1;
        // Most corners are tight already, which the first test shows.
        for (double share = fine; fails - passes > fine; share = (passes + fails) / 2) {
            Bend place = along(start, end, share);
            if (place != null && test.test(place)) {
                best = place;
                passes = share;
            } else {
                fails = share;
            }
        }
        return best;
    }

    private @Nullable Bend along(Bend start, Bend end, double share) {
        Spot from = start.at();
        double dx = (end.at().x() - from.x()) * share;
        double dy = (end.at().y() - from.y()) * share;
        double clear = view.tracer.trace(start.polygon(), from.x(), from.y(), dx, dy);
        work += view.tracer.crossed;
        return clear < 1 ? null : cornerAt(from.x() + dx, from.y() + dy, view.tracer.polygon);
    }

    private Bend cornerAt(double x, double y, int polygon) {
        return new Bend(new Spot(x, y, view.layer.polygon(polygon).heightAt(x, y)), polygon);
    }

    private boolean sees(Bend from, Bend to) {
        boolean straight = view.tracer.reaches(from.polygon(), from.at(), to.at());
        work += view.tracer.crossed;
        return straight;
    }

    /** The funnel algorithm: narrows the view from the latest corner gate by gate, until one side crosses the other. */
    private List<Bend> funnel(List<Gate> gates) {
        Spot apex = gates.get(0).right();
        List<Bend> corners = new ArrayList<>(List.of(new Bend(apex, gates.get(0).beyond())));
        int right = 1;
        int left = 1;
        int next = 2;
        while (next < gates.size()) {
            work++;
            Spot rightmost = gates.get(right).right();
            Spot leftmost = gates.get(left).left();
            Gate gate = gates.get(next);
            if (right == left && isOn(gates.get(right), apex)) {
                // From a place on a gate, that gate hides nothing.
                right = next;
                left = next++;
                continue;
            }
            boolean narrowsRight = Flat.turn(apex, rightmost, gate.right()) >= 0;
            boolean narrowsLeft = Flat.turn(apex, leftmost, gate.left()) <= 0;
            boolean passesLeft = narrowsRight && Flat.turn(apex, leftmost, gate.right()) > 0;
            if (passesLeft || (narrowsLeft && Flat.turn(apex, rightmost, gate.left()) < 0)) {
                int at = passesLeft ? left : right;
                apex = passesLeft ? leftmost : rightmost;
                corners.add(cornerAt(apex.x(), apex.y(), gates.get(at).beyond()));
                right = at + 1;
                left = at + 1;
                next = at + 2;
            } else {
                right = narrowsRight ? next : right;
                left = narrowsLeft ? next : left;
                next++;
            }
        }
        Gate end = gates.get(gates.size() - 1);
        corners.add(new Bend(end.right(), end.beyond()));
        return corners;
    }

    private boolean isOn(Gate gate, Spot place) {
        return new Portal(0, 0, gate.right(), gate.left()).distanceTo(place.x(), place.y())
                <= 4 * view.layer.grid().tolerance();
    }
}
