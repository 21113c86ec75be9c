package dev.wits.world.move;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.GroundSave;
import dev.wits.world.mesh.MeshQuery;
import dev.wits.world.mesh.Navmesh;
import dev.wits.world.path.GridQuery;
import dev.wits.world.path.Paths;
import dev.wits.world.path.Query;
import dev.wits.world.path.Surcharge;
import dev.wits.world.save.Ranks;
import dev.wits.world.work.Budget;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes everyone's requests for paths, and answers them in turn as the budget allows. */
public final class Navigator {
    /** The cells that all searches together look at in a tick, unless the game says otherwise. */
    private static final int USUAL_BUDGET = 50_000;

    final Ground ground;
    public final GroundSave groundSave;
    public final Paths paths;
    public final Budget budget = new Budget(USUAL_BUDGET);
    /** Those that are under way. */
    public final Set<Walk> walks = new LinkedHashSet<>();

    private @Nullable Navmesh navmesh;

    public Navigator(Ground ground) {
        this.ground = ground;
        this.groundSave = new GroundSave(ground);
        this.paths = new Paths(ground);
    }

    /** Returns the navmesh of a ground that has edges, which it makes on first use. */
    public Navmesh navmesh() {
        if (navmesh == null) {
            try {
                navmesh = new Navmesh(ground);
            } catch (NoClassDefFoundError leftOut) {
                throw new FaultException(
                        "this game has no navmesh library; add recast4j's recast and detour, or plan over the grid");
            }
        }
        return navmesh;
    }

    public Optional<Navmesh> navmeshInUse() {
        return Optional.ofNullable(navmesh);
    }

    /** Returns a number that grows whenever a path may have gone stale. */
    int version() {
        return ground.version() + (navmesh == null ? 0 : navmesh.tiles().version());
    }

    Query ask(Spot from, List<Spot> goals, PathPlanner planner, @Nullable Surcharge surcharge) {
        Query query = isOverMesh(planner)
                ? new MeshQuery(navmesh(), ground, paths, from, goals, surcharge)
                : new GridQuery(paths, from, goals, planner == PathPlanner.AREAS, surcharge);
        budget.submit(query);
        return query;
    }

    private boolean isOverMesh(PathPlanner planner) {
        return planner == PathPlanner.NAVMESH && ground.hasEdges();
    }

    Query restoreQuery(StateReader in, PathPlanner planner, @Nullable Surcharge surcharge, Ranks ranks) {
        Query query = isOverMesh(planner)
                ? new MeshQuery(navmesh(), ground, paths, surcharge, in)
                : new GridQuery(paths, surcharge, in);
        query.resume(in, ground, budget, ranks);
        return query;
    }

    /** Returns a hash of all that makes a path go stale. Unlike the version, it means the same in another kit. */
    long hash() {
        return groundSave.hash() + (navmesh == null ? 0 : navmesh.tiles().hash());
    }

    /** Saves what it has made of the ground. Each walk is saved by its action. */
    public void save(StateWriter out) {
        paths.save(out);
        if (navmesh != null) {
            navmesh.tiles().save(out.group("tiles"));
        }
    }

    public void restore(StateReader in) {
        paths.restore(in);
        if (in.has("tiles")) {
            navmesh().tiles().restore(in.group("tiles"));
        }
    }
}
