package dev.wits.runtime;

/** Reads and changes a Bool. */
public interface BoolKey extends BoolValue {
    /** Changes its value for an agent. */
    void set(Agent agent, boolean value);
}
