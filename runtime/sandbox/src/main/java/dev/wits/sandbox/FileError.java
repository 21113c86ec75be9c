package dev.wits.sandbox;

import dev.wits.schema.Problem;

/** An error at a place that no element of a behaviour file stands for. */
record FileError(String file, int line, int column, String message) implements Problem {
    @Override
    public boolean isError() {
        return true;
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": error: " + message;
    }
}
