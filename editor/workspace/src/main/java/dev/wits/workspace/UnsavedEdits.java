package dev.wits.workspace;

import dev.wits.schema.xml.Document;

/**
 * A file's unsaved edits, with all that is needed to take them up again in another run.
 *
 * @param saved what it held when it was last read or saved
 * @param wasOnDisk false for a new file that has never been saved
 * @param isAttached true for a file that is no behaviour file, such as a level
 */
public record UnsavedEdits(Document saved, Document edited, boolean wasOnDisk, boolean isAttached) {
    /** How the file on disk now compares with the one that was edited. */
    public enum OnDisk {
        AS_IT_WAS,
        NEVER_SAVED,
        CHANGED,
        GONE,
        /** It holds these very edits. */
        UP_TO_DATE
    }

    public String file() {
        return edited.name();
    }
}
