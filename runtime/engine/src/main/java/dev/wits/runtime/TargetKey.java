package dev.wits.runtime;

import org.jspecify.annotations.Nullable;

/** Reads and changes a Target. */
public interface TargetKey extends TargetValue {
    /** Makes it follow an entity, or clears it. */
    void set(Agent agent, @Nullable Entity entity);

    /** Makes it a place. The coordinates must be finite. */
    void set(Agent agent, double x, double y, double z);
}
