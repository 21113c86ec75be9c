package dev.wits.workspace;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The steps that Undo and Redo can take, over all the files of a project. The next of each comes first. */
final class UndoHistory {
    private final List<UndoStep> done = new ArrayList<>();
    private final List<UndoStep> undone = new ArrayList<>();

    int size() {
        return done.size();
    }

    Optional<UndoStep> nextToUndo() {
        return done.stream().findFirst();
    }

    Optional<UndoStep> nextToRedo() {
        return undone.stream().findFirst();
    }

    void add(UndoStep step) {
        done.add(0, step);
        undone.clear();
    }

    void forgetRedo() {
        undone.clear();
    }

    void dropLast() {
        done.remove(0);
    }

    Optional<UndoStep> undo() {
        return move(done, undone);
    }

    Optional<UndoStep> redo() {
        return move(undone, done);
    }

    private static Optional<UndoStep> move(List<UndoStep> from, List<UndoStep> to) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        to.add(0, from.remove(0));
        return Optional.of(to.get(0));
    }

    /** Adds the step that gave up a file's edits for what is on disk. */
    void discarded(Document mine, Document theirs) {
        String file = mine.name();
        Address focus = lastIn(file).map(UndoStep::after).orElse(Address.ofFile(file));
        add(replacement("Discard edits to " + file, focus, mine, theirs));
    }

    /**
     * Takes note that something else has replaced a file's text. That becomes a step just after the file's last edit,
     * so Undo leaves other people's work alone until it has to go past it.
     */
    void replaced(Document before, Document after) {
        String file = before.name();
        forgetRedoOf(file);
        UndoStep last = lastIn(file).orElse(null);
        if (last == null) {
            return;
        }
        int at = done.indexOf(last);
        String label = "Load " + file + " from disk";
        Document earliest = before;
        if (last.changes().get(file) instanceof FileChange.Replaced earlier) {
            // Changes in a row are one step, and none if they end where they began, as a trip to another branch does.
            done.remove(at);
            earliest = earlier.revert(before);
            label = last.label();
        }
        if (!earliest.text().equals(after.text())) {
            done.add(at, replacement(label, last.after(), earliest, after));
        }
    }

    private static UndoStep replacement(String label, Address focus, Document before, Document after) {
        return new UndoStep(label, focus, focus, Map.of(before.name(), new FileChange.Replaced(before, after)));
    }

    private Optional<UndoStep> lastIn(String file) {
        return done.stream().filter(step -> step.touches(file)).findFirst();
    }

    /** A step that spans files goes whole, and strands the steps beyond it in its other files too. */
    private void forgetRedoOf(String file) {
        Set<String> stranded = new HashSet<>(Set.of(file));
        for (UndoStep step : List.copyOf(undone)) {
            if (!Collections.disjoint(stranded, step.changes().keySet())) {
                stranded.addAll(step.changes().keySet());
                undone.remove(step);
            }
        }
    }
}
