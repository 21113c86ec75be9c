package dev.wits.world.move;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.ground.Trip;
import dev.wits.world.influence.InfluenceMap;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.sense.LineOfSight;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The extra costs that designers put on places. Lanes and the watcher are as they were when the path was asked for. */
public final class DangerCosts implements Trip.Surcharge {
    /** How far to each side of a line of fire is in it, in metres. */
    private static final double LANE = 1;

    /** Allies further off than this, in metres, are not minded. */
    private static final double ALLY_REACH = 40;

    private final NavGrid grid;
    private final LineOfSight sight;
    private final InfluenceMap influence;

    private List<Lane> lanes = List.of();
    private double laneCost;

    private String side = "";
    private double influenceCost;

    private @Nullable TargetSnapshot watcher;
    private double range;
    private double exposureCost;

    /** The cells that the watcher has been asked about, and of those the ones that it sees. */
    private final BitSet known = new BitSet();

    private final BitSet seen = new BitSet();

    private record Lane(Spot muzzle, Vector2 ahead, double length) {}

    /** Starts with none. */
    public DangerCosts(NavGrid grid, LineOfSight sight, InfluenceMap influence) {
        this.grid = grid;
        this.sight = sight;
        this.influence = influence;
    }

    /** Charges for each cell that can be seen from a place, within a range. */
    public void addExposure(TargetSnapshot from, double metres, double cost) {
        watcher = from;
        range = metres;
        exposureCost = cost;
    }

    /** Charges for each of a side's enemies, and each of its recent deaths. */
    public void addInfluence(String ownSide, double cost) {
        side = ownSide;
        influenceCost = cost;
    }

    /** Charges for the lane in front of each of a tracked body's allies, as far as they see. */
    public void addFriendlyFire(BodyIndex bodies, TrackedBody walker, double cost) {
        laneCost = cost;
        lanes = bodies.inOrderAround(walker.spot(), ALLY_REACH).stream()
                .filter(other -> !other.equals(walker) && other.isAllyOf(walker) && !other.isProp())
                .map(ally -> new Lane(
                        ally.spot(),
                        Vector2.along(ally.body().facing(), 1),
                        sight.reach(ally, ally.body().facing(), ally.sightRange())))
                .toList();
    }

    @Override
    public double at(int x, int y) {
        double exposure = isExposed(x, y) ? exposureCost : 0;
        double danger = influenceCost == 0 ? 0 : influenceCost * influence.danger(side, new Spot(x, y));
        return exposure + (danger + (isInALane(new Spot(x, y), false) ? laneCost : 0));
    }

    /** A mesh has no cells to remember answers by, and no influence. */
    @Override
    public double at(double x, double y, double z) {
        Spot place = new Spot(x, y, z);
        boolean exposed =
                watcher != null && sight.spotOf(watcher).distanceTo(place) <= range && sight.sees(watcher, place);
        return (exposed ? exposureCost : 0) + (isInALane(place, true) ? laneCost : 0);
    }

    private boolean isExposed(int x, int y) {
        Spot place = new Spot(x, y);
        if (watcher == null || sight.spotOf(watcher).groundDistanceTo(place) > range || !grid.contains(x, y)) {
            return false;
        }
        int cell = grid.cellAt(x, y);
        if (!known.get(cell)) {
            known.set(cell);
            seen.set(cell, sight.sees(watcher, place));
        }
        return seen.get(cell);
    }

    private boolean isInALane(Spot place, boolean hasHeight) {
        for (Lane lane : lanes) {
            Vector2 way = Vector2.between(lane.muzzle(), place);
            double along = way.dot(lane.ahead());
            if (along > 0
                    && (!hasHeight || Math.abs(place.z() - lane.muzzle().z()) < TrackedBody.USUAL_HEIGHT)
                    && along <= lane.length()
                    && Math.abs(way.dot(lane.ahead().across())) <= LANE) {
                return true;
            }
        }
        return false;
    }

    void save(StateWriter out) {
        out.put("laneCost", laneCost)
                .put("side", side)
                .put("influenceCost", influenceCost)
                .put("range", range)
                .put("exposureCost", exposureCost);
        out.put("known", known.toLongArray()).put("seen", seen.toLongArray());
        for (Lane lane : lanes) {
            StateWriter saved = out.add("lanes")
                    .put("aheadX", lane.ahead().x())
                    .put("aheadY", lane.ahead().y())
                    .put("length", lane.length());
            SavedSpots.put(saved, "muzzle", lane.muzzle());
        }
        if (watcher != null) {
            watcher.save(out.group("watcher"));
        }
    }

    void restore(StateReader in) {
        laneCost = in.number("laneCost");
        side = in.text("side");
        influenceCost = in.number("influenceCost");
        range = in.number("range");
        exposureCost = in.number("exposureCost");
        known.or(BitSet.valueOf(in.longIntegers("known")));
        seen.or(BitSet.valueOf(in.longIntegers("seen")));
        lanes = in.list("lanes").stream()
                .map(saved -> new Lane(
                        SavedSpots.one(saved, "muzzle"),
                        new Vector2(saved.number("aheadX"), saved.number("aheadY")),
                        saved.number("length")))
                .toList();
        watcher = in.has("watcher") ? TargetSnapshot.restore(in.group("watcher")) : null;
    }
}
