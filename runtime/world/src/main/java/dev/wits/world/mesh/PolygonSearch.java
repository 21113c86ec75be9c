package dev.wits.world.mesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.Flat;
import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.mesh.tile.Portal;
import dev.wits.world.save.SavedSpots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A* over a layer's polygons and links, one polygon at a time. Costs are metres of walking. */
final class PolygonSearch {
    /** The seconds that crouching and landing are taken to add to a jump, so that nobody leaps to save an inch. */
    private static final double JUMP_EFFORT = 0.25;

    private final double speed;
    private final @Nullable PlaceCost extraCost;
    private final List<Goal> goals = new ArrayList<>();
    private final List<SearchNode> nodes = new ArrayList<>();
    private final Queue<SearchNode> open = new PriorityQueue<>();
    private final Map<Integer, SearchNode> bestInto = new HashMap<>();
    private MeshView view;

    /** The least that it can cost from the entry of any of the game's links to a goal. */
    private double leastByLink;

    private int wayWork;

    private record Goal(int number, int polygon, Spot at) {}

    PolygonSearch(MeshView view, double speed, @Nullable PlaceCost extraCost) {
        this.view = view;
        this.speed = speed;
        this.extraCost = extraCost;
    }

    void begin(Spot from, List<Spot> places) {
        Footing start = new Footing();
        Footing end = new Footing();
        int first = view.snap(from, start);
        for (int number = 0; number < places.size() && first != Layer.NONE; number++) {
            int last = view.snap(places.get(number), end);
            if (last != Layer.NONE && view.reachability.leads(first, last)) {
                goals.add(new Goal(number, last, end.spot()));
            }
        }
        if (!goals.isEmpty()) {
            measureLinks();
            offer(null, first, SearchNode.NO_PORTAL, null, start.spot(), 0);
        }
    }

    private void measureLinks() {
        leastByLink = Double.POSITIVE_INFINITY;
        for (Hop hop : view.links) {
            Spot exit = hop.link().to();
            leastByLink =
                    Math.min(leastByLink, hop.link().seconds() * speed + exit.groundDistanceTo(nearestGoal(exit)));
        }
    }

    /** Tells whether it has found a way, or that there is none. */
    boolean isOver() {
        return open.isEmpty() || open.element().isGoal();
    }

    /** Returns the least that a way can still cost. */
    double bound() {
        return open.element().estimate;
    }

    Spot start() {
        return nodes.get(0).at;
    }

    /** Looks at the most promising polygon, and returns the work that it took. */
    int step() {
        SearchNode node = open.remove();
        if (!node.equals(bestInto.get(node.polygon))) {
            return 1;
        }
        int offers = 1;
        for (Goal goal : goals) {
            if (goal.polygon() == node.polygon) {
                double cost = costTo(node, goal.at());
                add(new SearchNode(
                        nodes.size(),
                        node,
                        node.polygon,
                        SearchNode.GOAL - goal.number(),
                        null,
                        goal.at(),
                        cost,
                        cost));
            }
        }
        Spot aim = nearestGoal(node.at);
        Portal[] portals = view.layer.portals(node.polygon);
        for (int i = 0; i < portals.length; i++) {
            if (node.parent == null || node.via != null || portals[i].to() != node.parent.polygon) {
                Spot crossing = crossing(portals[i], node.at, aim);
                offer(node, portals[i].to(), i, null, crossing, costTo(node, crossing));
                offers++;
            }
        }
        Hop[] jumps = view.layer.tiles()[Layer.tileOf(node.polygon)].jumps();
        for (Hop jump : jumps) {
            if (jump.from() == node.polygon) {
                MeshLink link = jump.link();
                take(
                        node,
                        jump,
                        Math.max(
                                (link.seconds() + JUMP_EFFORT) * speed,
                                link.from().distanceTo(link.to())));
                offers++;
            }
        }
        for (Hop link : view.links) {
            if (link.from() == node.polygon) {
                take(node, link, link.link().seconds() * speed);
                offers++;
            }
        }
        return offers * (4 + (goals.size() + view.links.size()) / 8) + jumps.length / 16;
    }

    private void take(SearchNode node, Hop hop, double cost) {
        MeshLink link = hop.link();
        if (hop.to() != node.polygon) {
            offer(node, hop.to(), SearchNode.NO_PORTAL, link, link.to(), costTo(node, link.from()) + cost);
        }
    }

    /** Returns the point of a portal by which the way from one place to another is shortest. */
    private static Spot crossing(Portal portal, Spot from, Spot to) {
        Spot right = portal.right();
        double dx = portal.left().x() - right.x();
        double dy = portal.left().y() - right.y();
        double fromOff = Math.abs(Flat.turn(right, portal.left(), from));
        double toOff = Math.abs(Flat.turn(right, portal.left(), to));
        // This is where a line between them crosses, once the second has been mirrored to the far side if need be.
        double share = fromOff == 0 ? 0 : fromOff / (fromOff + toOff);
        double x = from.x() + (to.x() - from.x()) * share;
        double y = from.y() + (to.y() - from.y()) * share;
        return portal.at(Flat.nearestShare(x - right.x(), y - right.y(), dx, dy));
    }

    private double costTo(SearchNode node, Spot to) {
        Spot from = node.at;
        double extra = extraCost == null
                ? 0
                : extraCost.at((from.x() + to.x()) / 2, (from.y() + to.y()) / 2, (from.z() + to.z()) / 2);
        return node.cost + from.distanceTo(to) * (1 + extra);
    }

    private Spot nearestGoal(Spot place) {
        Spot nearest = goals.get(0).at();
        for (int i = 1; i < goals.size(); i++) {
            if (place.groundDistanceTo(goals.get(i).at()) < place.groundDistanceTo(nearest)) {
                nearest = goals.get(i).at();
            }
        }
        return nearest;
    }

    private void offer(
            @Nullable SearchNode parent, int polygon, int portal, @Nullable MeshLink via, Spot at, double cost) {
        double rest = at.groundDistanceTo(nearestGoal(at));
        for (int i = 0; i < view.links.size(); i++) {
            rest = Math.min(rest, at.groundDistanceTo(view.links.get(i).link().from()) + leastByLink);
        }
        SearchNode best = bestInto.get(polygon);
        if (best == null || cost + rest < best.estimate - view.layer.grid().tolerance()) {
            add(new SearchNode(nodes.size(), parent, polygon, portal, via, at, cost, cost + rest));
        }
    }

    private void add(SearchNode node) {
        note(node);
        open.add(node);
    }

    private void note(SearchNode node) {
        nodes.add(node);
        if (!node.isGoal()) {
            bestInto.put(node.polygon, node);
        }
    }

    /** Returns the way that it has found, which is empty if there is none. */
    List<Corner> way() {
        if (open.isEmpty()) {
            return List.of();
        }
        PathPuller puller = new PathPuller(view, extraCost == null);
        List<Corner> way = puller.pull(open.element());
        wayWork = 2 * puller.work;
        return way;
    }

    /** Returns the work that {@link #way} took. */
    int wayWork() {
        return wayWork;
    }

    /** Returns the number of the goal that it has reached, or -1. */
    int goal() {
        return open.isEmpty() ? -1 : SearchNode.GOAL - open.element().portal;
    }

    /** Tells whether all that it has looked at is the same in a later view. */
    @SuppressWarnings("ReferenceEquality") // Links that have changed are a new list, even if they change back.
    boolean holdsIn(MeshView later) {
        return later.equals(view)
                || (later.givenLinks == view.givenLinks
                        && nodes.stream().allMatch(node -> isSameIn(later, node.polygon))
                        && goals.stream().allMatch(goal -> isSameIn(later, goal.polygon())));
    }

    @SuppressWarnings("ReferenceEquality") // A tile that has changed is a new object.
    private boolean isSameIn(MeshView later, int polygon) {
        return later.layer.tiles()[Layer.tileOf(polygon)] == view.layer.tiles()[Layer.tileOf(polygon)];
    }

    /** Goes on in a later view in which it {@linkplain #holdsIn holds}. */
    void moveTo(MeshView later) {
        view = later;
    }

    void save(StateWriter out) {
        out.put("leastByLink", leastByLink);
        out.put("goalNumbers", goals.stream().mapToInt(Goal::number).toArray());
        out.put("goalPolygons", goals.stream().mapToInt(Goal::polygon).toArray());
        SavedSpots.putAll(out, "goals", goals.stream().map(Goal::at).toList());
        out.put(
                "parents",
                nodes.stream()
                        .mapToInt(node -> node.parent == null ? -1 : node.parent.number)
                        .toArray());
        out.put("polygons", nodes.stream().mapToInt(node -> node.polygon).toArray());
        out.put("portals", nodes.stream().mapToInt(node -> node.portal).toArray());
        out.put("costs", nodes.stream().mapToDouble(node -> node.cost).toArray());
        out.put("estimates", nodes.stream().mapToDouble(node -> node.estimate).toArray());
        SavedSpots.putAll(out, "places", nodes.stream().map(node -> node.at).toList());
        out.put("open", open.stream().mapToInt(node -> node.number).toArray());
        for (SearchNode node : nodes) {
            if (node.via != null) {
                node.via.save(out.add("links").put("node", node.number));
            }
        }
    }

    void restore(StateReader in) {
        int[] numbers = in.integers("goalNumbers");
        int[] goalPolygons = in.integers("goalPolygons");
        List<Spot> ends = SavedSpots.all(in, "goals");
        for (int i = 0; i < numbers.length; i++) {
            goals.add(new Goal(numbers[i], known(goalPolygons[i]), ends.get(i)));
        }
        leastByLink = in.number("leastByLink");
        Map<Integer, MeshLink> links = new HashMap<>();
        in.list("links").forEach(saved -> links.put(saved.integer("node"), MeshLink.restore(saved)));
        int[] parents = in.integers("parents");
        int[] polygons = in.integers("polygons");
        int[] portals = in.integers("portals");
        double[] costs = in.numbers("costs");
        double[] estimates = in.numbers("estimates");
        List<Spot> places = SavedSpots.all(in, "places");
        for (int i = 0; i < parents.length; i++) {
            SearchNode parent = parents[i] < 0 ? null : nodes.get(parents[i]);
            note(new SearchNode(
                    i, parent, known(polygons[i]), portals[i], links.get(i), places.get(i), costs[i], estimates[i]));
        }
        for (int number : in.integers("open")) {
            open.add(nodes.get(number));
        }
    }

    private int known(int polygon) {
        if (!view.layer.has(polygon)) {
            throw new IllegalArgumentException("The navmesh has no polygon " + polygon);
        }
        return polygon;
    }
}
