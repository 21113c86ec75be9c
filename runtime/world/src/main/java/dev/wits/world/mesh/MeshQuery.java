package dev.wits.world.mesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import dev.wits.world.path.Corner;
import dev.wits.world.path.Paths;
import dev.wits.world.path.Query;
import dev.wits.world.path.Surcharge;
import dev.wits.world.save.Spots;
import dev.wits.world.work.Budget;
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
public final class MeshQuery extends Query {
    /** What looking at a polygon costs, in the cells that a grid search looks at in the same time. */
    private static final int WORTH = 10;

    private final Navmesh mesh;
    private final Ground ground;
    private final Paths paths;
    private final List<Spot> goals;
    private final @Nullable Surcharge surcharge;
    private final Queue<Leg> legs = new PriorityQueue<>(Comparator.comparingDouble(Leg::cost));
    private final Set<Link> taken = new LinkedHashSet<>();

    /**
     * A way so far, with one more walk.
     *
     * @param link what it takes at the end of that walk, or null if that is a goal
     * @param walked whether the walk is in the corners and the cost, or has only been guessed as a straight line
     */
    private record Leg(
            List<Corner> corners,
            double cost,
            Spot from,
            Spot to,
            @Nullable Link link,
            boolean walked) {}

    public MeshQuery(
            Navmesh mesh, Ground ground, Paths paths, Spot from, List<Spot> goals, @Nullable Surcharge surcharge) {
        this.mesh = mesh;
        this.ground = ground;
        this.paths = paths;
        this.goals = goals.stream().filter(goal -> paths.connects(from, goal)).toList();
        this.surcharge = surcharge;
        if (!this.goals.isEmpty()) {
            setOut(List.of(), 0, from);
        }
    }

    /** Restores one. */
    public MeshQuery(Navmesh mesh, Ground ground, Paths paths, @Nullable Surcharge surcharge, StateReader in) {
        this.mesh = mesh;
        this.ground = ground;
        this.paths = paths;
        this.goals = Spots.all(in, "goals");
        this.surcharge = surcharge;
        in.list("taken").forEach(saved -> taken.add(Link.restore(saved, ground)));
        // A heap that is filled in its own order is the same heap, so ties fall as they would have.
        for (StateReader saved : in.list("legs")) {
            legs.add(new Leg(
                    Corner.restoreAll(saved, "corners", ground),
                    saved.number("cost"),
                    Spots.one(saved, "from"),
                    Spots.one(saved, "to"),
                    saved.has("link") ? Link.restore(saved.group("link"), ground) : null,
                    saved.bool("walked")));
        }
    }

    @Override
    protected void saveSearch(StateWriter out) {
        Spots.putAll(out, "goals", goals);
        taken.forEach(link -> link.save(out.add("taken")));
        for (Leg leg : legs) {
            StateWriter saved = out.add("legs").put("cost", leg.cost()).put("walked", leg.walked());
            Corner.saveAll(leg.corners(), "corners", saved);
            Spots.put(saved, "from", leg.from());
            Spots.put(saved, "to", leg.to());
            if (leg.link() != null) {
                leg.link().save(saved.group("link"));
            }
        }
    }

    @Override
    protected @Nullable List<Corner> search(Budget budget) {
        while (!legs.isEmpty()) {
            if (!mesh.tiles().catchUp(budget) || budget.left() == 0) {
                return null;
            }
            Leg leg = legs.remove();
            Link link = leg.link();
            if (!leg.walked()) {
                walk(leg, budget);
            } else if (link == null) {
                return leg.corners();
            } else if (taken.add(link)) {
                Spot exit = ground.centreOf(link.to());
                List<Corner> corners = new ArrayList<>(leg.corners());
                corners.add(new Corner(exit, link));
                setOut(corners, leg.cost() + link.cost(), exit);
            }
        }
        return List.of();
    }

    private void setOut(List<Corner> corners, double cost, Spot from) {
        for (Spot goal : goals) {
            legs.add(new Leg(corners, cost + from.distanceTo(goal), from, goal, null, false));
        }
        for (Link link : ground.links().open()) {
            Spot entry = ground.centreOf(link.from());
            legs.add(new Leg(corners, cost + from.distanceTo(entry), from, entry, link, false));
        }
    }

    private void walk(Leg leg, Budget budget) {
        if (taken.contains(leg.link()) || !paths.connects(leg.from(), leg.to())) {
            return;
        }
        List<Spot> walk = mesh.walk(leg.from(), leg.to(), surcharge);
        budget.spend(WORTH * mesh.looked());
        List<Corner> corners = new ArrayList<>(leg.corners());
        double cost = leg.cost() - leg.from().distanceTo(leg.to());
        Spot at = leg.from();
        for (Spot corner : walk) {
            corners.add(new Corner(corner, null));
            cost += at.distanceTo(corner);
            at = corner;
        }
        if (!walk.isEmpty()) {
            legs.add(new Leg(corners, cost, leg.from(), leg.to(), leg.link(), true));
        }
    }
}
