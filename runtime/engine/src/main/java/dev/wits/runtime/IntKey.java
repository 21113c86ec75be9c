package dev.wits.runtime;

/** Reads and changes an Int. */
public interface IntKey extends IntValue {
    /** Changes its value for an agent. */
    void set(Agent agent, int value);
}
