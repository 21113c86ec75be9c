package dev.wits.runtime;

/** Reads and changes a String, or a Behavior by name. */
public interface StringKey extends StringValue {
    /** Changes its value for an agent. */
    void set(Agent agent, String value);
}
