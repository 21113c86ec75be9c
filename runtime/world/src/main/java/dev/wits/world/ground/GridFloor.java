package dev.wits.world.ground;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.grid.WallCollision;
import dev.wits.world.mesh.Corner;
import dev.wits.world.mesh.Footing;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.navmesh.Navmesh;
import dev.wits.world.navmesh.NavmeshQuery;
import dev.wits.world.path.Clusters;
import dev.wits.world.path.GridQuery;
import dev.wits.world.path.PathQuery;
import dev.wits.world.path.Pathfinder;
import dev.wits.world.path.Waypoint;
import dev.wits.world.save.SavedOrder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A grid as it is for bodies that fit a gap of one cell. Heights mean nothing to it. */
public final class GridFloor implements Floor {
    private final NavGrid grid;
    private final WorkBudget budget;
    private final Pathfinder pathfinder;

    /** The floor whose unloaded tiles its own navmesh starts without. */
    private final @Nullable GridFloor leader;

    private @Nullable Navmesh navmesh;

    GridFloor(NavGrid grid, WorkBudget budget, @Nullable GridFloor leader) {
        this.grid = grid;
        this.budget = budget;
        this.pathfinder = new Pathfinder(grid, budget::spendOfFrame);
        this.leader = leader;
    }

    /** Returns the areas that were planned over last, if any have been. */
    public Optional<Clusters> latestAreas() {
        return pathfinder.latestAreas();
    }

    public Optional<Navmesh> navmeshInUse() {
        return Optional.ofNullable(navmesh);
    }

    /** Returns the navmesh of a grid that has edges, which it makes on first use. */
    Navmesh navmesh() {
        if (navmesh == null) {
            try {
                navmesh = new Navmesh(grid);
            } catch (NoClassDefFoundError leftOut) {
                throw new FaultException(
                        "this game has no navmesh library; add recast4j's recast and detour (on the module path, with --add-modules recast,detour), or plan over the grid");
            }
            if (leader != null && leader.navmesh != null) {
                navmesh.tiles().unloadAs(leader.navmesh.tiles());
            }
        }
        return navmesh;
    }

    int tilesVersion() {
        return navmesh == null ? 0 : navmesh.tiles().version();
    }

    @Override
    public boolean isBlocked(Spot place) {
        return grid.isWall(place);
    }

    @Override
    public boolean fits(Spot place, double radius) {
        return WallCollision.fits(grid, place.withZ(0), radius);
    }

    @Override
    public Spot nearestOpen(Spot place) {
        return WallCollision.nearestOpen(grid, place.withZ(0)).withZ(place.z());
    }

    @Override
    public Spot settle(Spot drawn, double distance) {
        return new Spot(Math.rint(drawn.x()), Math.rint(drawn.y()), drawn.z());
    }

    @Override
    public boolean connects(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return pathfinder.connects(new Spot(fromX, fromY), new Spot(toX, toY));
    }

    @Override
    public double cost(Spot from, Spot to, double limit) {
        return pathfinder.cost(from.withZ(0), to.withZ(0), limit);
    }

    @Override
    public boolean isStraight(Spot from, Spot to) {
        return Raycasts.sees(grid, from, to);
    }

    @Override
    public boolean isStraightOnNavmesh(Spot from, Spot to) {
        return !grid.hasEdges() || navmesh().isStraight(from.withZ(0), to.withZ(0));
    }

    @Override
    public double reach(Spot from, double heading, double range) {
        return Raycasts.reach(grid, from, heading, range);
    }

    @Override
    public boolean slide(double x, double y, double z, double toX, double toY, double radius, Footing end) {
        end.x = toX;
        end.y = toY;
        end.z = z;
        if (!WallCollision.isInTheOpen(grid, x, y, toX, toY)) {
            Spot slid = WallCollision.slide(grid, new Spot(x, y), new Spot(toX, toY), radius);
            end.x = slid.x();
            end.y = slid.y();
        }
        return end.x == toX && end.y == toY;
    }

    @Override
    public boolean findWall(WallProbe probe) {
        double margin = Math.min(1, probe.radius + WallProbe.ROOM);
        for (int step = 0; step <= probe.steps && grid.hasEdges(); step++) {
            double along = step * WallProbe.STEP;
            Spot tried = new Spot(probe.x + probe.courseX * along, probe.y + probe.courseY * along);
            if (!WallCollision.isInTheOpen(grid, tried.x(), tried.y(), tried.x(), tried.y())) {
                Vector2 out = Vector2.between(tried, WallCollision.pushedOut(grid, tried, margin))
                        .sized(1);
                if (grid.isWall(tried)
                        ? probe.meets(-probe.courseX, -probe.courseY, along)
                        : probe.meets(out.x(), out.y(), along)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean has(MeshLink link) {
        return grid.links().open().stream().map(this::linkOf).anyMatch(link::equals);
    }

    /** A grid's links have no time of their own: a passage is crossed at the walker's speed. */
    private MeshLink linkOf(GridLink link) {
        LinkKind kind = link.teleports() ? LinkKind.TELEPORT : LinkKind.PASSAGE;
        return new MeshLink(link.name(), kind, grid.centreOf(link.from()), grid.centreOf(link.to()), 0, 0);
    }

    /** Older saves hold a link by its cells. */
    @Override
    public MeshLink restoreLink(StateReader in) {
        return in.has("teleports") ? linkOf(GridLink.restore(in, grid)) : MeshLink.restore(in);
    }

    @Override
    public PathRequest ask(Trip trip) {
        Spot from = trip.from().withZ(0);
        List<Spot> goals = trip.goals().stream().map(goal -> goal.withZ(0)).toList();
        PathQuery query = isOverNavmesh(trip)
                ? new NavmeshQuery(navmesh(), pathfinder, from, goals, trip.surcharge())
                : new GridQuery(pathfinder, from, goals, trip.planner() == PathPlanner.AREAS, trip.surcharge());
        budget.submit(query);
        return new Request(query);
    }

    @Override
    public PathRequest restore(StateReader in, Trip trip, SavedOrder ranks) {
        PathQuery query = isOverNavmesh(trip)
                ? new NavmeshQuery(navmesh(), pathfinder, trip.surcharge(), in)
                : new GridQuery(pathfinder, trip.surcharge(), in);
        query.resume(in, grid, budget, ranks);
        return new Request(query);
    }

    private boolean isOverNavmesh(Trip trip) {
        return trip.planner() == PathPlanner.NAVMESH && grid.hasEdges();
    }

    /** Saves what it has made of the grid. */
    void save(StateWriter out) {
        pathfinder.save(out);
        if (navmesh != null) {
            navmesh.tiles().save(out.group("tiles"));
        }
    }

    void restore(StateReader in) {
        pathfinder.restore(in);
        if (in.has("tiles")) {
            navmesh().tiles().restore(in.group("tiles"));
        }
    }

    private final class Request implements PathRequest {
        private final PathQuery query;

        Request(PathQuery query) {
            this.query = query;
        }

        @Override
        public @Nullable List<Corner> answer() {
            List<Waypoint> answer = query.answer();
            return answer == null
                    ? null
                    : answer.stream()
                            .map(each -> new Corner(each.at(), each.via() == null ? null : linkOf(each.via())))
                            .toList();
        }

        @Override
        public void cancel() {
            query.cancel();
        }

        @Override
        public List<Integer> corridor() {
            return query.corridor();
        }

        @Override
        public void save(StateWriter out, SavedOrder ranks) {
            query.save(out, budget, ranks);
        }
    }
}
