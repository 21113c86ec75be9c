package dev.wits.runtime;

/** Takes the named values of a {@link Saveable}. Each {@code put} copies its value, and returns this writer. */
public interface StateWriter {
    /** Writes a boolean. */
    StateWriter put(String name, boolean value);

    /** Writes an int. */
    StateWriter put(String name, int value);

    /** Writes a long. */
    StateWriter put(String name, long value);

    /** Writes a double, exactly. */
    StateWriter put(String name, double value);

    /** Writes a text. */
    StateWriter put(String name, String value);

    /** Writes an entity. */
    StateWriter put(String name, Entity value);

    /** Writes ints. */
    StateWriter put(String name, int[] value);

    /** Writes longs. */
    StateWriter put(String name, long[] value);

    /** Writes doubles. */
    StateWriter put(String name, double[] value);

    /** Returns the writer of a new group of values. */
    StateWriter group(String name);

    /** Adds a group to the end of a list, and returns its writer. */
    StateWriter add(String list);
}
