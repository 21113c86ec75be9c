package dev.wits.level;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;

/** A level's file, or one that it names, cannot be used. */
public final class BadLevel extends Exception {
    private final transient Finding finding;

    public BadLevel(Location at, String message) {
        super(message);
        this.finding = at.error(message);
    }

    public BadLevel(Finding finding) {
        this(finding.location(), finding.message());
    }

    /** Returns the place, the cause and the remedy. */
    public Finding finding() {
        return finding;
    }
}
