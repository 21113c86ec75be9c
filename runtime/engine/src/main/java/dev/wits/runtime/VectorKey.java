package dev.wits.runtime;

/** Reads and changes a Vector. */
public interface VectorKey extends VectorValue {
    /** Changes its value for an agent. The coordinates must be finite. */
    void set(Agent agent, double x, double y, double z);
}
