package dev.wits.world.ground;

import static java.util.Objects.requireNonNullElse;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.mesh.Corner;
import dev.wits.world.mesh.Footing;
import dev.wits.world.mesh.MeshSearch;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.Surface;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The navmesh of one size of body. It keeps that size's radius from walls already. */
final class MeshFloor implements Floor {
    /** A body that ends within this many metres of where it made for has met nothing. */
    private static final double EXACT = 1e-4;

    private final MeshWorld mesh;
    private final Surface surface;
    private final WorkBudget budget;
    private final Footing footing = new Footing();

    MeshFloor(MeshWorld mesh, Surface surface, WorkBudget budget) {
        this.mesh = mesh;
        this.surface = surface;
        this.budget = budget;
    }

    @Override
    public boolean isBlocked(Spot place) {
        return surface.snap(place) == null;
    }

    @Override
    public boolean fits(Spot place, double radius) {
        return surface.holds(place.x(), place.y(), place.z());
    }

    @Override
    public Spot nearestOpen(Spot place) {
        return fits(place, 0) ? place : requireNonNullElse(surface.nearest(place, Double.POSITIVE_INFINITY), place);
    }

    @Override
    public Spot below(Spot place) {
        double height = isBlocked(place) ? surface.heightUnder(place.x(), place.y(), place.z()) : Double.NaN;
        return Double.isNaN(height) ? place : place.withZ(height);
    }

    /** The floor there may be higher or lower, by as much as a slope allows. */
    @Override
    public Spot settle(Spot drawn, double distance) {
        return requireNonNullElse(surface.nearest(drawn, distance / 2), drawn);
    }

    @Override
    public boolean connects(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return surface.connects(fromX, fromY, fromZ, toX, toY, toZ);
    }

    @Override
    public double cost(Spot from, Spot to, double limit) {
        return surface.length(from, to, limit, budget::spendOfFrame);
    }

    /** An obstacle is in the way from the moment that it is placed, though its tiles are baked later. */
    @Override
    public boolean isStraight(Spot from, Spot to) {
        double waist = surface.size().height() / 2;
        return surface.isStraight(from, to)
                && (mesh.isSettled()
                        || mesh.sees(from.x(), from.y(), from.z() + waist, to.x(), to.y(), to.z() + waist));
    }

    @Override
    public boolean isBarred(Spot from, Spot to) {
        return surface.entersObstacle(from, to);
    }

    @Override
    public double reach(Spot from, double heading, double range) {
        Spot start = surface.snap(from);
        Vector2 way = Vector2.along(heading, range);
        return start == null ? 0 : range * surface.clearFraction(start.x(), start.y(), start.z(), way.x(), way.y());
    }

    @Override
    public double heightAfter(double x, double y, double z, double toX, double toY) {
        surface.move(x, y, z, toX - x, toY - y, footing);
        return footing.z;
    }

    @Override
    public boolean slide(double x, double y, double z, double toX, double toY, double radius, Footing end) {
        surface.move(x, y, z, toX - x, toY - y, end);
        return Math.abs(end.x - toX) < EXACT && Math.abs(end.y - toY) < EXACT;
    }

    @Override
    public boolean findWall(WallProbe probe) {
        double x = probe.x;
        double y = probe.y;
        double z = probe.z;
        for (int step = 0; step <= probe.steps; step++) {
            if (surface.nearestEdge(x, y, z, WallProbe.ROOM, footing) <= WallProbe.ROOM
                    && probe.meets(footing.normalX, footing.normalY, step * WallProbe.STEP)) {
                return true;
            }
            surface.move(x, y, z, probe.courseX * WallProbe.STEP, probe.courseY * WallProbe.STEP, footing);
            x = footing.x;
            y = footing.y;
            z = footing.z;
        }
        return false;
    }

    @Override
    public boolean has(MeshLink link) {
        return surface.has(link);
    }

    @Override
    public PathRequest ask(Trip trip) {
        Request request = new Request(surface.search(trip.from(), trip.goals(), trip.speed(), trip.surcharge()));
        budget.submit(request);
        return request;
    }

    @Override
    public PathRequest restore(StateReader in, Trip trip, SavedOrder ranks) {
        Request request = new Request(surface.restoreSearch(in.group("search"), trip.surcharge()));
        if (in.has("turn")) {
            budget.requeue(request, in.integer("turn"), ranks);
        }
        return request;
    }

    private final class Request implements PathRequest, WorkBudget.Job {
        private final MeshSearch search;
        private boolean cancelled;

        Request(MeshSearch search) {
            this.search = search;
        }

        @Override
        public boolean work(WorkBudget allowed) {
            return cancelled || search.work(allowed);
        }

        @Override
        public @Nullable List<Corner> answer() {
            return search.answer();
        }

        @Override
        public void cancel() {
            cancelled = true;
        }

        @Override
        public void save(StateWriter out, SavedOrder ranks) {
            search.save(out.group("search"));
            if (search.answer() == null) {
                out.put("turn", budget.turnOf(this, ranks));
            }
        }
    }
}
