package dev.wits.runtime;

/** Reads a Vector. */
@FunctionalInterface
public interface VectorValue {
    /** Returns its value for an agent, now. */
    Vector get(Agent agent);
}
