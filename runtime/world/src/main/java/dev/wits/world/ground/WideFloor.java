package dev.wits.world.ground;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.WallCollision;
import dev.wits.world.grid.WideGrid;
import dev.wits.world.mesh.Corner;
import dev.wits.world.mesh.Footing;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedOrder;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A grid as it is for bodies that are wider than a cell. It asks the floor of a {@link WideGrid}, with places moved into
 * that and back. A goal that is too near a wall for such a body is reached by standing over it.
 */
record WideFloor(WideGrid wide, GridFloor inner) implements Floor {
    /** How far from the centre of a cell a place may be and still be in it, with a little to spare. */
    private static final double INSIDE = 0.45;

    private Spot in(Spot place) {
        return new Spot(place.x() - wide.shift(), place.y() - wide.shift());
    }

    private Spot out(Spot place) {
        return new Spot(place.x() + wide.shift(), place.y() + wide.shift());
    }

    private MeshLink moved(MeshLink link, UnaryOperator<Spot> move) {
        return new MeshLink(link.name(), link.kind(), move.apply(link.from()), move.apply(link.to()), 0, 0);
    }

    /** Moves a place in, to where a body stands for it. That is a wall if no open square covers the place. */
    private Spot standFor(Spot place) {
        Spot moved = in(place);
        int square = inner.isBlocked(moved) ? wide.squareOver(place) : -1;
        if (square < 0) {
            return moved;
        }
        Spot centre = wide.grid().centreOf(square);
        return new Spot(
                Math.max(centre.x() - INSIDE, Math.min(centre.x() + INSIDE, moved.x())),
                Math.max(centre.y() - INSIDE, Math.min(centre.y() + INSIDE, moved.y())));
    }

    @Override
    public boolean isBlocked(Spot place) {
        return inner.isBlocked(standFor(place));
    }

    @Override
    public boolean fits(Spot place, double radius) {
        return inner.fits(in(place), radius - wide.shift());
    }

    @Override
    public Spot nearestOpen(Spot place) {
        return out(inner.nearestOpen(in(place))).withZ(place.z());
    }

    @Override
    public Spot settle(Spot drawn, double distance) {
        return out(inner.settle(in(drawn), distance)).withZ(drawn.z());
    }

    @Override
    public boolean connects(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return inner.connects(standFor(new Spot(fromX, fromY)), standFor(new Spot(toX, toY)));
    }

    @Override
    public double cost(Spot from, Spot to, double limit) {
        return inner.cost(standFor(from), standFor(to), limit);
    }

    @Override
    public boolean isStraight(Spot from, Spot to) {
        return inner.isStraight(standFor(from), standFor(to));
    }

    @Override
    public boolean isStraightOnNavmesh(Spot from, Spot to) {
        return inner.isStraightOnNavmesh(standFor(from), standFor(to));
    }

    @Override
    public double reach(Spot from, double heading, double range) {
        return inner.reach(standFor(from), heading, range);
    }

    @Override
    public boolean slide(double x, double y, double z, double toX, double toY, double radius, Footing end) {
        double shift = wide.shift();
        Spot here = new Spot(x, y);
        boolean isFree = false;
        if (inner.isBlocked(in(here))) {
            // It was put too near a wall, so it first steps clear of that.
            Spot clear = in(here).towards(standFor(here), here.distanceTo(new Spot(toX, toY)));
            end.x = clear.x();
            end.y = clear.y();
            end.z = z;
        } else {
            isFree = inner.slide(x - shift, y - shift, z, toX - shift, toY - shift, radius - shift, end);
        }
        end.x += shift;
        end.y += shift;
        return isFree;
    }

    @Override
    public boolean findWall(WallProbe probe) {
        probe.x -= wide.shift();
        probe.y -= wide.shift();
        probe.radius -= wide.shift();
        return inner.findWall(probe);
    }

    @Override
    public boolean has(MeshLink link) {
        return inner.has(moved(link, this::in));
    }

    @Override
    public PathRequest ask(Trip trip) {
        return new Request(this, inner.ask(in(trip)));
    }

    @Override
    public PathRequest restore(StateReader in, Trip trip, SavedOrder ranks) {
        return new Request(this, inner.restore(in, in(trip), ranks));
    }

    private Trip in(Trip trip) {
        double margin = Math.min(INSIDE, trip.radius() - wide.shift());
        List<Spot> goals = trip.goals().stream()
                .map(this::standFor)
                .map(goal -> inner.isBlocked(goal) ? goal : WallCollision.pushedOut(wide.grid(), goal, margin))
                .toList();
        Trip.Surcharge surcharge = trip.surcharge() == null ? null : new Shifted(trip.surcharge(), (int) wide.shift());
        return new Trip(standFor(trip.from()), goals, margin, trip.speed(), trip.planner(), surcharge);
    }

    /** Charges for a square as for the cell in its middle. */
    private record Shifted(Trip.Surcharge surcharge, int cells) implements Trip.Surcharge {
        @Override
        public double at(int x, int y) {
            return surcharge.at(x + cells, y + cells);
        }

        @Override
        public double at(double x, double y, double z) {
            return surcharge.at(x + cells, y + cells, z);
        }
    }

    private record Request(WideFloor floor, PathRequest inner) implements PathRequest {
        @Override
        public @Nullable List<Corner> answer() {
            List<Corner> answer = inner.answer();
            return answer == null
                    ? null
                    : answer.stream()
                            .map(corner -> new Corner(
                                    floor.out(corner.at()),
                                    corner.via() == null ? null : floor.moved(corner.via(), floor::out)))
                            .toList();
        }

        @Override
        public void cancel() {
            inner.cancel();
        }

        @Override
        public List<Integer> corridor() {
            return inner.corridor();
        }

        @Override
        public void save(StateWriter out, SavedOrder ranks) {
            inner.save(out, ranks);
        }
    }
}
