package dev.wits.world.move;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import dev.wits.world.path.Surcharge;
import dev.wits.world.sense.Sight;
import dev.wits.world.sense.Viewpoint;
import dev.wits.world.steer.Arrow;
import java.util.BitSet;
import java.util.List;

/** The surcharges that designers put on places. Each holds the danger as it was when the path was asked for. */
public final class Dangers {
    /** How far to each side of a line of fire is in it, in metres. */
    private static final double LANE = 1;

    /** Allies further off than this, in metres, are not minded. */
    private static final double ALLY_REACH = 40;

    private Dangers() {}

    /** Charges for each cell that can be seen from a place, within a range. */
    public static Surcharge exposure(Ground ground, Sight sight, Viewpoint watcher, double range, double cost) {
        BitSet known = new BitSet();
        BitSet seen = new BitSet();
        return (x, y) -> {
            Spot place = new Spot(x, y);
            if (watcher.spot().distanceTo(place) > range || !ground.contains(x, y)) {
                return 0;
            }
            int cell = ground.cellAt(x, y);
            if (!known.get(cell)) {
                known.set(cell);
                seen.set(cell, sight.sees(watcher, place));
            }
            return seen.get(cell) ? cost : 0;
        };
    }

    /** Charges for the lane in front of each of a pawn's allies, as far as they see. */
    public static Surcharge friendlyFire(Sight sight, Crowd crowd, Pawn walker, double cost) {
        record Lane(Spot muzzle, Arrow ahead, double length) {}
        List<Lane> lanes = crowd.inOrderAround(walker.spot(), ALLY_REACH).stream()
                .filter(other -> !other.equals(walker) && other.isAllyOf(walker) && !other.isProp())
                .map(ally -> new Lane(
                        ally.spot(),
                        Arrow.along(ally.body().facing(), 1),
                        sight.reach(ally, ally.body().facing(), ally.body().sightRange())))
                .toList();
        return (x, y) -> {
            for (Lane lane : lanes) {
                Arrow way = Arrow.between(lane.muzzle(), new Spot(x, y));
                double along = way.dot(lane.ahead());
                if (along > 0
                        && along <= lane.length()
                        && Math.abs(way.dot(lane.ahead().across())) <= LANE) {
                    return cost;
                }
            }
            return 0;
        };
    }
}
