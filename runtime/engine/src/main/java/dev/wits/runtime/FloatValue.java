package dev.wits.runtime;

/** Reads a Float, or a Duration in seconds. */
@FunctionalInterface
public interface FloatValue {
    /** Returns its value for an agent, now. */
    double get(Agent agent);
}
