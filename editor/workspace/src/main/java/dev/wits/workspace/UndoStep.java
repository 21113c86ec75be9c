package dev.wits.workspace;

import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.TextDifference;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One thing that Undo takes back. It keeps only the text that changed, so a long history of a large file is small.
 *
 * @param before the element that it was about
 * @param after the element that it pointed at
 * @param changes by file
 */
record UndoStep(String label, Address before, Address after, Map<String, TextDifference> changes) {
    /** Removes the steps that no longer fit once a file's text is replaced. The next to be taken comes first. */
    static void forget(Deque<UndoStep> steps, String file) {
        // A step that spans files goes whole, and strands the steps beyond it in its other files too.
        Set<String> stranded = new HashSet<>(Set.of(file));
        for (UndoStep step : List.copyOf(steps)) {
            if (!Collections.disjoint(stranded, step.changes().keySet())) {
                stranded.addAll(step.changes().keySet());
                steps.removeFirstOccurrence(step);
            }
        }
    }
}
