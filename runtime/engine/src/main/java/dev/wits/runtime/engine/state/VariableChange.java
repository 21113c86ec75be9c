package dev.wits.runtime.engine.state;

import dev.wits.runtime.engine.LiveAgent;
import org.jspecify.annotations.Nullable;

/** A node whose whole work is to give a variable a new value, so that a planner can foresee it. */
public interface VariableChange {
    LinkedVariable variable();

    /** Returns the value that it would give, as {@link LinkedVariable#item} does. */
    @Nullable
    Object outcome(LiveAgent agent);
}
