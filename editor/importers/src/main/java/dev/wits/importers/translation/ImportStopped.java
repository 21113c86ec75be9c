package dev.wits.importers.translation;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;

/** Ends an import that cannot go on. */
public final class ImportStopped extends RuntimeException {
    public final transient Finding finding;

    public ImportStopped(Finding finding) {
        this.finding = finding;
    }

    public static ImportStopped pastLimit(Location where, String excess) {
        return new ImportStopped(
                where.error(excess + ", which is the limit for an import; split it, and import each part"));
    }
}
