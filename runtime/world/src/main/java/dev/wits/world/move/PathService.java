package dev.wits.world.move;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.NavGridSave;
import dev.wits.world.navmesh.Navmesh;
import dev.wits.world.navmesh.NavmeshQuery;
import dev.wits.world.path.ExtraCost;
import dev.wits.world.path.GridQuery;
import dev.wits.world.path.PathQuery;
import dev.wits.world.path.Pathfinder;
import dev.wits.world.save.SavedOrder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes everyone's requests for paths, and answers them in turn as the budget allows. */
public final class PathService {
    /** The cells that all searches together look at in a tick, unless the game says otherwise. */
    private static final int USUAL_BUDGET = 50_000;

    final NavGrid grid;
    public final NavGridSave gridSave;
    public final Pathfinder pathfinder;
    public final WorkBudget budget = new WorkBudget(USUAL_BUDGET);
    /** Those that are under way. */
    public final Set<PathFollower> walks = new LinkedHashSet<>();

    private @Nullable Navmesh navmesh;

    public PathService(NavGrid grid) {
        this.grid = grid;
        this.gridSave = new NavGridSave(grid);
        this.pathfinder = new Pathfinder(grid);
    }

    /** Returns the navmesh of a ground that has edges, which it makes on first use. */
    public Navmesh navmesh() {
        if (navmesh == null) {
            try {
                navmesh = new Navmesh(grid);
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
        return grid.version() + (navmesh == null ? 0 : navmesh.tiles().version());
    }

    PathQuery ask(Spot from, List<Spot> goals, PathPlanner planner, @Nullable ExtraCost extraCost) {
        PathQuery query = isOverMesh(planner)
                ? new NavmeshQuery(navmesh(), pathfinder, from, goals, extraCost)
                : new GridQuery(pathfinder, from, goals, planner == PathPlanner.AREAS, extraCost);
        budget.submit(query);
        return query;
    }

    private boolean isOverMesh(PathPlanner planner) {
        return planner == PathPlanner.NAVMESH && grid.hasEdges();
    }

    PathQuery restoreQuery(StateReader in, PathPlanner planner, @Nullable ExtraCost extraCost, SavedOrder ranks) {
        PathQuery query = isOverMesh(planner)
                ? new NavmeshQuery(navmesh(), pathfinder, extraCost, in)
                : new GridQuery(pathfinder, extraCost, in);
        query.resume(in, grid, budget, ranks);
        return query;
    }

    /** Returns a hash of all that makes a path go stale. Unlike the version, it means the same in another kit. */
    long hash() {
        return gridSave.hash() + (navmesh == null ? 0 : navmesh.tiles().hash());
    }

    /** Saves what it has made of the ground. Each walk is saved by its action. */
    public void save(StateWriter out) {
        pathfinder.save(out);
        if (navmesh != null) {
            navmesh.tiles().save(out.group("tiles"));
        }
    }

    public void restore(StateReader in) {
        pathfinder.restore(in);
        if (in.has("tiles")) {
            navmesh().tiles().restore(in.group("tiles"));
        }
    }
}
