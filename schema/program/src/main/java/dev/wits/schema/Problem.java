package dev.wits.schema;

/** Something wrong in a file: where it is, what it is and how to mend it. */
public interface Problem {
    /** Returns the file's path or name, as it was given to the loader. */
    String file();

    /** Returns the line, counted from 1. */
    int line();

    /** Returns the column, counted from 1. */
    int column();

    /** Returns true for an error, which stops the files from running, and false for a warning. */
    boolean isError();

    /** Returns the cause and the remedy. */
    String message();

    /** Returns {@code file:line:column: error: message}. */
    @Override
    String toString();
}
