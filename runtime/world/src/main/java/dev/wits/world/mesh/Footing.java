package dev.wits.world.mesh;

import dev.wits.world.body.Spot;

/** A place on a navmesh that a query writes into, so that asking allocates nothing. */
public final class Footing {
    public double x;
    public double y;
    public double z;

    /** Only for a place on an edge: the unit vector that points from there into the mesh. */
    public double normalX;

    public double normalY;

    public Spot spot() {
        return new Spot(x, y, z);
    }

    void set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }
}
