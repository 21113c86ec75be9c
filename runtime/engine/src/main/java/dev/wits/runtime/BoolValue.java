package dev.wits.runtime;

/** Reads a Bool. */
@FunctionalInterface
public interface BoolValue {
    /** Returns its value for an agent, now. */
    boolean get(Agent agent);
}
