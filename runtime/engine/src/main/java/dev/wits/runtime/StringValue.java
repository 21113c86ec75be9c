package dev.wits.runtime;

/** Reads a String, or a Behavior by name. */
@FunctionalInterface
public interface StringValue {
    /** Returns its value for an agent, now. Null reads as "". */
    String get(Agent agent);
}
