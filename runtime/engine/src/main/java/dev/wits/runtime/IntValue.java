package dev.wits.runtime;

/** Reads an Int. */
@FunctionalInterface
public interface IntValue {
    /** Returns its value for an agent, now. */
    int get(Agent agent);
}
