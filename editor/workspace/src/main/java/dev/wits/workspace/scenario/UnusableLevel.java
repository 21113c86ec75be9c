package dev.wits.workspace.scenario;

import dev.wits.level.model.LevelException;
import dev.wits.schema.xml.Document;
import java.util.OptionalInt;

/** A scenario's level cannot be used. The message tells a designer why, and where. */
public final class UnusableLevel extends Exception {
    private final int offset;

    /** For a file that has no text to point at. */
    UnusableLevel(String message) {
        super(message);
        offset = -1;
    }

    /** For a fault in a level, or in a tileset or template that it names. */
    UnusableLevel(LevelException bad, Document level) {
        super(LevelCheck.sentenceOf(bad.finding()), bad);
        offset = bad.finding().file().equals(level.name())
                ? bad.finding().location().offset()
                : -1;
    }

    /** Returns where in the level's text the fault is, if it is in that text. */
    public OptionalInt offset() {
        return offset < 0 ? OptionalInt.empty() : OptionalInt.of(offset);
    }
}
