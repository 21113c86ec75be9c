package dev.wits.runtime;

/** Reads and changes a Float, or a Duration in seconds. */
public interface FloatKey extends FloatValue {
    /** Changes its value for an agent. The value must be finite. */
    void set(Agent agent, double value);
}
