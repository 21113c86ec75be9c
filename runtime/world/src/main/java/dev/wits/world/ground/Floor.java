package dev.wits.world.ground;

import dev.wits.runtime.StateReader;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.Footing;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedOrder;

/**
 * Where bodies of one size can go. What a tick asks for every body takes and gives bare numbers, since a call that may
 * go to either kind of ground is not inlined, and its spots would be allocated.
 */
public interface Floor {
    /** Tells whether such a body can stand neither at a place nor right beside it. */
    boolean isBlocked(Spot place);

    /** Tells whether a body can stand at the very place. */
    boolean fits(Spot place, double radius);

    /** Returns a place itself if it is open, and else the nearest that is, if the level has any. */
    Spot nearestOpen(Spot place);

    /** Turns a place that was drawn by chance, so far from a body, into one to walk to. It may still be blocked. */
    Spot settle(Spot drawn, double distance);

    /** Returns a place itself, or the floor straight below it if it is in the air. */
    default Spot below(Spot place) {
        return place;
    }

    /** Tells, without a search, whether there is a way from one place to another. */
    boolean connects(double fromX, double fromY, double fromZ, double toX, double toY, double toZ);

    default boolean connects(Spot from, Spot to) {
        return connects(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    /** Returns the cost of a cheapest way, which on plain ground is its length. It is infinite if there is none up to a limit. */
    double cost(Spot from, Spot to, double limit);

    /** Tells whether one can walk a straight line. */
    boolean isStraight(Spot from, Spot to);

    /** Tells whether a door or an obstacle now stands on a line that could be walked. A mesh need not trace it for that. */
    default boolean isBarred(Spot from, Spot to) {
        return !isStraight(from, to);
    }

    /** Tells whether one can walk a straight line, by a ray along the navmesh, which a grid bakes for it. */
    default boolean isStraightOnNavmesh(Spot from, Spot to) {
        return isStraight(from, to);
    }

    /** Returns how far one can walk along a heading, up to a range. */
    double reach(Spot from, double heading, double range);

    /** Returns the height that a straight walk ends at. */
    default double heightAfter(double x, double y, double z, double toX, double toY) {
        return z;
    }

    /** Returns a place at the height that a straight walk to it ends at. */
    default Spot onFoot(Spot from, Spot to) {
        return to.withZ(heightAfter(from.x(), from.y(), from.z(), to.x(), to.y()));
    }

    /** Writes where a body ends that makes for a place and slides along what it meets, and returns whether it met nothing. */
    boolean slide(double x, double y, double z, double toX, double toY, double radius, Footing end);

    /** Looks for a wall that a body is closing on, and returns whether the probe now has one. */
    boolean findWall(WallProbe probe);

    /** Tells whether a link of an earlier path is still open. */
    boolean has(MeshLink link);

    /** Starts a search, which takes its turn on the budget. */
    PathRequest ask(Trip trip);

    /** Restores what {@link PathRequest#save} wrote. */
    PathRequest restore(StateReader in, Trip trip, SavedOrder ranks);

    default MeshLink restoreLink(StateReader in) {
        return MeshLink.restore(in);
    }
}
