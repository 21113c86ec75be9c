package dev.wits.workspace.scenario;

import dev.wits.schema.text.Location;
import java.util.OptionalInt;

/** A level cannot be used. The message tells a designer why, and where. */
public final class BadLevel extends Exception {
    private final int offset;

    /** For a file that has no text to point at. */
    BadLevel(String message) {
        super(message);
        offset = -1;
    }

    BadLevel(Location at, String message) {
        super(at.source().name() + ", line " + at.line() + ", column " + at.column() + ": " + message + ".");
        offset = at.offset();
    }

    /** Returns where in the file's text the fault is, if it is in the text. */
    public OptionalInt offset() {
        return offset < 0 ? OptionalInt.empty() : OptionalInt.of(offset);
    }
}
