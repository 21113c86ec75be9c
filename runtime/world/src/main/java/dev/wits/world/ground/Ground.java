package dev.wits.world.ground;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.Markers;
import dev.wits.world.sense.LevelRays;
import dev.wits.world.spatial.TrackedBody;
import java.util.List;

/** A level as it now is. Everything that differs between a grid and a baked mesh is behind this. */
public interface Ground extends LevelRays {
    Markers markers();

    Fixtures fixtures();

    /** Returns the floor for a size of body. It is a fault if the level has none for one so large. */
    Floor floorFor(double radius, double height);

    default Floor floorFor(TrackedBody tracked) {
        return floorFor(tracked.radius(), heightOf(tracked));
    }

    /** Returns the height that a body needs room for. A grid has no ceilings, and a marker no size. */
    default double heightOf(TrackedBody tracked) {
        return hasHeights() && !tracked.isMarker() ? tracked.height() : 0;
    }

    /** Returns the floor of the narrowest bodies, for a question that is about no body. */
    default Floor narrowest() {
        return floorFor(0, 0);
    }

    /** Tells whether no wall or floor is between two who stand at some places. */
    boolean isOpenBetween(Spot from, Spot to);

    /** Returns how far a level ray gets along a heading, up to a range. */
    double viewDistance(Spot from, double heading, double range);

    /** Returns how far it is to walk from the nearest of some starts to a place, or -1 if there is no way. */
    double distanceFrom(List<Spot> starts, Spot place);

    /**
     * Returns itself as a grid, and is a fault if it is a mesh.
     *
     * @param what names what is kept in a grid's cells
     */
    GridGround asGrid(String what);

    /** Returns a number that grows whenever a path may have gone stale. */
    int version();

    /** Returns a hash of all that makes a path go stale. Unlike the version, it means the same in another kit. */
    long hash();

    /** Returns a hash of the level as it was made. */
    long levelHash();

    /** Saves how it differs from its level. */
    void save(StateWriter out);

    /** Restores on to a new ground of the same level. */
    void restore(StateReader in);

    /** Restores what has a meaning on any level: whether each door that its markers still make is locked. */
    void restoreDoors(StateReader in);
}
