package dev.wits.world.ground;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.tile.MeshLink;

/** A level's doors, obstacles and links, which change while it plays. Each is known by its name. */
public interface Fixtures {
    /** How fast a link is taken to be crossed, in metres a second, where its time and its cost must be compared. */
    double LINK_SPEED = 3;

    /** What came of a change. */
    enum Change {
        DONE,
        /** It would cover none of the level. */
        NOWHERE,
        /** It would close on somebody. */
        OCCUPIED
    }

    /** Tells whether there is a door, or markers to make one of. */
    boolean hasDoor(String name);

    /** Locks or unlocks a door. A name that the level does not know is a fault. */
    Change setLocked(String door, boolean locked);

    boolean isLocked(String door);

    /** Opens a door that has been used, and puts it where its markers now are. With none left, it is gone. */
    void followMarkers(String door);

    /** Puts in a door or an obstacle, in place of any that has its name. */
    Change place(Obstacle box);

    /** Does the same for an obstacle round a place. */
    Change placeAround(String name, Spot centre, double radius);

    /** Takes an obstacle away, and returns whether there was one. */
    boolean removeObstacle(String name);

    /** Makes an open teleport or passage the only link of its name, and returns true, unless an end is in a wall. */
    boolean putLink(MeshLink link, boolean twoWay);

    /** Opens or closes the links of a name, and returns whether there are any. */
    boolean setLinksOpen(String name, boolean open);
}
