package dev.wits.world.mesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedSpots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request for a path, which is answered as a budget allows. It first waits for the obstacles that changed before it was
 * asked, and it starts again if tiles that it has looked at change under it.
 */
public final class MeshSearch implements WorkBudget.Job {
    /** After so many fresh starts it finishes in one go, or a level that never stops changing would starve it. */
    private static final int MOST_RESTARTS = 3;

    /** The work of putting a start or a goal on the mesh. */
    private static final int SNAP_WORK = 10;

    private final Surface surface;
    private final Spot from;
    private final List<Spot> goals;
    private final double speed;
    private final @Nullable PlaceCost extraCost;
    private long awaitedChanges;
    private int restarts;
    private @Nullable PolygonSearch search;
    private @Nullable List<Corner> answer;
    private int goal = -1;

    MeshSearch(Surface surface, Spot from, List<Spot> goals, double speed, @Nullable PlaceCost extraCost) {
        this.surface = surface;
        this.from = from;
        this.goals = List.copyOf(goals);
        this.speed = speed > 0 && Double.isFinite(speed) ? speed : 0;
        this.extraCost = extraCost;
        this.awaitedChanges = surface.world.baker.changes();
    }

    /** Restores one. On a mesh that is not as it was, it starts again. */
    MeshSearch(Surface surface, @Nullable PlaceCost extraCost, StateReader in) {
        this(surface, SavedSpots.one(in, "from"), SavedSpots.all(in, "goals"), in.number("speed"), extraCost);
        if (in.longInteger("mesh") == fingerprint()) {
            awaitedChanges = Math.min(awaitedChanges, in.longInteger("awaited"));
            restarts = in.integer("restarts");
            if (in.has("search")) {
                search = new PolygonSearch(surface.view(), speed, extraCost);
                search.restore(in.group("search"));
            }
        }
        if (in.has("goal")) {
            goal = in.integer("goal");
            answer = Corner.restoreAll(in, "way", MeshLink::restore);
        }
    }

    /** Returns the waypoints up to and with the goal, or none if there is no way; or null while it is unanswered. */
    public @Nullable List<Corner> answer() {
        return answer;
    }

    /** Returns which of the goals the answer leads to, or -1. */
    public int goal() {
        return goal;
    }

    @Override
    public boolean work(WorkBudget budget) {
        if (answer != null) {
            return true;
        }
        if (!surface.world.baker.catchUp(awaitedChanges, budget) || budget.left() == 0) {
            return false;
        }
        if (isStale()) {
            search = null;
            restarts++;
        }
        if (search == null) {
            search = new PolygonSearch(surface.view(), speed, extraCost);
            search.begin(from, goals);
            budget.spend(SNAP_WORK * (1 + goals.size()));
        }
        search.moveTo(surface.view());
        while (!search.isOver()) {
            if (budget.left() == 0 && restarts < MOST_RESTARTS) {
                return false;
            }
            budget.spend(search.step());
        }
        answer = search.way();
        goal = search.goal();
        budget.spend(1 + search.wayWork());
        search = null;
        return true;
    }

    private boolean isStale() {
        return search != null && !search.holdsIn(surface.view());
    }

    private long fingerprint() {
        return surface.world.hash() + surface.size().hashCode();
    }

    public void save(StateWriter out) {
        SavedSpots.put(out, "from", from);
        SavedSpots.putAll(out, "goals", goals);
        out.put("speed", speed).put("mesh", fingerprint()).put("awaited", awaitedChanges);
        boolean stale = isStale();
        out.put("restarts", stale ? restarts + 1 : restarts);
        if (search != null && !stale) {
            search.save(out.group("search"));
        }
        if (answer != null) {
            out.put("goal", goal);
            Corner.saveAll(answer, "way", out);
        }
    }
}
