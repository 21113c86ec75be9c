package dev.wits.world.mesh;

/** What one walker adds to the cost of a metre, in places that it would rather avoid. */
@FunctionalInterface
public interface PlaceCost {
    /** Returns 0 or more. */
    double at(double x, double y, double z);
}
