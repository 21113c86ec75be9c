package dev.wits.level.model;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;

/** A level's file, or one that it names, cannot be used. */
public final class LevelException extends Exception {
    private final transient Finding finding;

    public LevelException(Location at, String message) {
        super(message);
        this.finding = at.error(message);
    }

    public LevelException(Finding finding) {
        this(finding.location(), finding.message());
    }

    /** Returns the place, the cause and the remedy. */
    public Finding finding() {
        return finding;
    }
}
