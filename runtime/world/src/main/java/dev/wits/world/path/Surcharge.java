package dev.wits.world.path;

import org.jspecify.annotations.Nullable;

/** What one walker adds to the cost of a metre, in places that it would rather avoid. */
@FunctionalInterface
public interface Surcharge {
    /** Returns 0 or more. */
    double at(int x, int y);

    default Surcharge plus(@Nullable Surcharge other) {
        return other == null ? this : (x, y) -> at(x, y) + other.at(x, y);
    }
}
