package dev.wits.program;

import dev.wits.schema.Problem;

/**
 * Where a node was written: its entry in the source map.
 *
 * @param label what people call it: its name, or else its type, or else its kind
 * @param ordinal 1, unless so many siblings up to and including it have that label
 */
public record Origin(String file, int line, int column, String label, int ordinal) {
    /** Returns a place that is no node's. */
    public static Origin at(String file, int line, int column) {
        return new Origin(file, line, column, "", 1);
    }

    public Problem error(String message) {
        return new Located(file, line, column, true, message);
    }

    public Problem warning(String message) {
        return new Located(file, line, column, false, message);
    }

    private record Located(String file, int line, int column, boolean isError, String message) implements Problem {
        @Override
        public String toString() {
            return file + ":" + line + ":" + column + (isError ? ": error: " : ": warning: ") + message;
        }
    }
}
