package dev.wits.world.navmesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.path.ExtraCost;
import dev.wits.world.path.PathQuery;
import dev.wits.world.path.Pathfinder;
import dev.wits.world.path.Waypoint;
import dev.wits.world.save.SavedSpots;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A path over the navmesh. Detour's own off-mesh links reach no further than the next tile, so this searches over the
 * level's links itself, and asks Detour for the walks between them as they turn out to matter.
 */
public final class NavmeshQuery extends PathQuery {
    /** What looking at a polygon costs, in the cells that a grid search looks at in the same time. */
    private static final int WORTH = 10;

    private final Navmesh mesh;
    private final NavGrid grid;
    private final Pathfinder pathfinder;
    private final List<Spot> goals;
    private final @Nullable ExtraCost extraCost;
    private final Queue<Leg> legs = new PriorityQueue<>(Comparator.comparingDouble(Leg::cost));
    private final Set<GridLink> taken = new LinkedHashSet<>();

    /**
     * A way so far, with one more walk.
     *
     * @param link what it takes at the end of that walk, or null if that is a goal
     * @param walked whether the walk is in the waypoints and the cost, or has only been guessed as a straight line
     */
    private record Leg(
            List<Waypoint> corners,
            double cost,
            Spot from,
            Spot to,
            @Nullable GridLink link,
            boolean walked) {}

    private NavmeshQuery(Navmesh mesh, Pathfinder pathfinder, List<Spot> goals, @Nullable ExtraCost extraCost) {
        this.mesh = mesh;
        this.grid = mesh.grid;
        this.pathfinder = pathfinder;
        this.goals = goals;
        this.extraCost = extraCost;
    }

    public NavmeshQuery(
            Navmesh mesh, Pathfinder pathfinder, Spot from, List<Spot> goals, @Nullable ExtraCost extraCost) {
        this(
                mesh,
                pathfinder,
                goals.stream().filter(goal -> pathfinder.connects(from, goal)).toList(),
                extraCost);
        if (!this.goals.isEmpty()) {
            setOut(List.of(), 0, from);
        }
    }

    /** Restores one. */
    public NavmeshQuery(Navmesh mesh, Pathfinder pathfinder, @Nullable ExtraCost extraCost, StateReader in) {
        this(mesh, pathfinder, SavedSpots.all(in, "goals"), extraCost);
        in.list("taken").forEach(saved -> taken.add(GridLink.restore(saved, grid)));
        // A heap that is filled in its own order is the same heap, so ties fall as they would have.
        for (StateReader saved : in.list("legs")) {
            legs.add(new Leg(
                    Waypoint.restoreAll(saved, "corners", grid),
                    saved.number("cost"),
                    SavedSpots.one(saved, "from"),
                    SavedSpots.one(saved, "to"),
                    saved.has("link") ? GridLink.restore(saved.group("link"), grid) : null,
                    saved.bool("walked")));
        }
    }

    @Override
    protected void saveSearch(StateWriter out) {
        SavedSpots.putAll(out, "goals", goals);
        taken.forEach(link -> link.save(out.add("taken")));
        for (Leg leg : legs) {
            StateWriter saved = out.add("legs").put("cost", leg.cost()).put("walked", leg.walked());
            Waypoint.saveAll(leg.corners(), "corners", saved);
            SavedSpots.put(saved, "from", leg.from());
            SavedSpots.put(saved, "to", leg.to());
            if (leg.link() != null) {
                leg.link().save(saved.group("link"));
            }
        }
    }

    @Override
    protected @Nullable List<Waypoint> search(WorkBudget budget) {
        while (!legs.isEmpty()) {
            if (!mesh.tiles().catchUp(budget) || budget.left() == 0) {
                return null;
            }
            Leg leg = legs.remove();
            GridLink link = leg.link();
            if (!leg.walked()) {
                walk(leg, budget);
            } else if (link == null) {
                return leg.corners();
            } else if (taken.add(link)) {
                Spot exit = grid.centreOf(link.to());
                List<Waypoint> corners = new ArrayList<>(leg.corners());
                corners.add(new Waypoint(exit, link));
                setOut(corners, leg.cost() + link.cost(), exit);
            }
        }
        return List.of();
    }

    private void setOut(List<Waypoint> corners, double cost, Spot from) {
        for (Spot goal : goals) {
            legs.add(new Leg(corners, cost + from.distanceTo(goal), from, goal, null, false));
        }
        for (GridLink link : grid.links().open()) {
            Spot entry = grid.centreOf(link.from());
            legs.add(new Leg(corners, cost + from.distanceTo(entry), from, entry, link, false));
        }
    }

    private void walk(Leg leg, WorkBudget budget) {
        if (taken.contains(leg.link()) || !pathfinder.connects(leg.from(), leg.to())) {
            return;
        }
        List<Spot> walk = mesh.walk(leg.from(), leg.to(), extraCost);
        budget.spend(WORTH * mesh.looked());
        List<Waypoint> corners = new ArrayList<>(leg.corners());
        double cost = leg.cost() - leg.from().distanceTo(leg.to());
        Spot at = leg.from();
        for (Spot corner : walk) {
            corners.add(new Waypoint(corner, null));
            cost += at.distanceTo(corner);
            at = corner;
        }
        if (!walk.isEmpty()) {
            legs.add(new Leg(corners, cost, leg.from(), leg.to(), leg.link(), true));
        }
    }
}
