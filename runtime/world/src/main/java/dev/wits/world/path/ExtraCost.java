package dev.wits.world.path;

/** What one walker adds to the cost of a metre, in places that it would rather avoid. */
@FunctionalInterface
public interface ExtraCost {
    /** Returns 0 or more. */
    double at(int x, int y);
}
