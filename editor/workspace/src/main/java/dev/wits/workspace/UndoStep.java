package dev.wits.workspace;

import dev.wits.workspace.edit.Address;
import java.util.Map;

/**
 * One thing that Undo takes back.
 *
 * @param before the element that it was about
 * @param after the element that it pointed at
 * @param changes by file
 */
record UndoStep(String label, Address before, Address after, Map<String, FileChange> changes) {
    boolean touches(String file) {
        return changes.containsKey(file);
    }
}
