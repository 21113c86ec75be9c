package dev.wits.schema.interchange;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;

/** A text is not JSON, or not the JSON that was expected. */
public final class BadJson extends Exception {
    private final transient Finding finding;

    BadJson(Location location, String message) {
        super(message);
        this.finding = location.error(message);
    }

    public Finding finding() {
        return finding;
    }
}
