package dev.wits.runtime;

import java.util.List;

/**
 * Gives back what a {@link StateWriter} took. Asking for a value that is missing, or of another type, throws an
 * {@link IllegalArgumentException} that names it.
 */
public interface StateReader {
    /** Tells whether anything was written under a name. */
    boolean has(String name);

    /** Reads a boolean. */
    boolean bool(String name);

    /** Reads an int. */
    int integer(String name);

    /** Reads a long. */
    long longInteger(String name);

    /** Reads a double, exactly. */
    double number(String name);

    /** Reads a text. */
    String text(String name);

    /** Reads an entity. If it was gone, or was not restored, the result does not {@linkplain Entity#exists exist}. */
    Entity entity(String name);

    /** Reads ints. */
    int[] integers(String name);

    /** Reads longs. */
    long[] longIntegers(String name);

    /** Reads doubles. */
    double[] numbers(String name);

    /** Reads a group of values. */
    StateReader group(String name);

    /** Reads the groups of a list, which is empty if none was added. */
    List<StateReader> list(String name);

    /** Adds a line to what {@link Simulation#restore} says did not carry over. */
    void reportLoss(String what);
}
