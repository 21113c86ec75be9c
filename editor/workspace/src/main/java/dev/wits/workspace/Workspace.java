package dev.wits.workspace;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTracker;
import dev.wits.workspace.edit.RepeatEdits;
import dev.wits.workspace.edit.TextDifference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An open project, for one thread. Its documents are named relative to its folder, and may be handed to any thread. */
public final class Workspace {
    private final Path location;
    private final OpenFiles files;
    private final Map<String, Set<String>> attachedTo = new HashMap<>();
    private final UndoHistory history = new UndoHistory();
    private @Nullable Object typingIn;

    /** While edits are being made together: what each file that they have touched held before. */
    private @Nullable Map<String, Document> touched;

    private Workspace(Path location) {
        this.location = location;
        this.files = new OpenFiles(location);
    }

    /** Opens a folder or one file. What cannot be read becomes a document with a problem. */
    public static Workspace open(Path project) {
        Workspace workspace = new Workspace(project.toAbsolutePath().normalize());
        workspace.refresh();
        return workspace;
    }

    /** Returns the folder or file that was opened. */
    public Path location() {
        return location;
    }

    public String name() {
        return String.valueOf(location.getFileName()).replace(ProjectFiles.EXTENSION, "");
    }

    /** Returns the behaviour files. */
    public List<Document> documents() {
        return files.all()
                .filter(file -> !files.isAttached(file))
                .map(OpenFile::document)
                .toList();
    }

    /**
     * Takes in a file that is no behaviour file, such as a level, so that it is edited, undone and saved with the rest.
     * One that does not exist is empty. Only the text of its document means anything.
     *
     * @param path relative to the file that names it
     */
    public Document attach(String namedIn, String path) {
        OpenFile file = files.attach(pathOf(namedIn).resolveSibling(path).normalize());
        attachedTo.computeIfAbsent(namedIn, unused -> new HashSet<>()).add(file.name());
        return file.document();
    }

    public Optional<Document> document(String file) {
        return files.find(file).map(OpenFile::document);
    }

    public Optional<Element> find(Address address) {
        return document(address.file()).flatMap(address::find);
    }

    /** Returns what an element of an earlier version has become, if it is still there. */
    public Optional<Element> follow(Element old) {
        return document(old.source().name()).flatMap(now -> ElementTracker.follow(old, now));
    }

    /** Returns the file that a new definition belongs in: one of its own, unless the project is a single file. */
    public String fileFor(String definition) {
        return files.fileFor(definition).name();
    }

    /**
     * Makes an edit, and returns the element to look at next.
     *
     * @throws EditRefused if it cannot be made
     */
    public Address apply(Edit edit) {
        typingIn = null;
        return make(edit, files.get(edit.subject().file()).document(), false);
    }

    /**
     * Makes all the edits that some work applies, in any files, one step to undo. If one is refused, none is made.
     *
     * @param subject what to look at if it is undone
     * @param work returns the element to look at next
     */
    public Address together(String label, Address subject, Supplier<Address> work) {
        if (touched != null) {
            return work.get();
        }
        Map<String, Document> before = new TreeMap<>();
        touched = before;
        try {
            Address focus = work.get();
            remember(label, subject, focus, before);
            return focus;
        } catch (RuntimeException refused) {
            before.values().stream()
                    .filter(old -> files.get(old.name()).readable)
                    .forEach(old -> files.get(old.name()).set(old));
            throw refused;
        } finally {
            touched = null;
        }
    }

    /**
     * Makes an edit that gives a field's whole value so far. It takes the place of the last edit if that came from the
     * same field, so that a typed word is one step to undo.
     */
    public Address type(Object field, Edit edit) {
        Document current = files.get(edit.subject().file()).document();
        Optional<FileChange> typed = history.nextToUndo()
                .filter(last -> field.equals(typingIn) && last.before().equals(edit.subject()))
                .map(last -> last.changes().get(current.name()));
        int earlierSteps = history.size() - (typed.isPresent() ? 1 : 0);
        Address focus = make(edit, typed.map(change -> change.revert(current)).orElse(current), typed.isPresent());
        typingIn = history.size() > earlierSteps ? field : null;
        return focus;
    }

    /** Does the same for a field of elements in several files, with one edit for each file. */
    public Address type(Object field, List<Edit> edits) {
        Edit first = edits.get(0);
        if (edits.size() == 1) {
            return type(field, first);
        }
        boolean goesOn = field.equals(typingIn)
                && history.nextToUndo()
                        .filter(last -> last.before().equals(first.subject()))
                        .isPresent();
        if (goesOn) {
            undo();
        }
        int earlierSteps = history.size();
        try {
            together(first.label(), first.subject(), () -> {
                edits.forEach(this::apply);
                return first.subject();
            });
        } catch (EditRefused refused) {
            if (goesOn) {
                redo();
                typingIn = field;
            }
            throw refused;
        }
        if (goesOn) {
            history.forgetRedo();
        }
        typingIn = history.size() > earlierSteps ? field : null;
        return first.subject();
    }

    /** Makes whatever is typed next a step of its own. */
    public void endTyping() {
        typingIn = null;
    }

    private Address make(Edit edit, Document base, boolean replacesLast) {
        // Saving the text would write U+FFFD over each byte that could not be read.
        base.encodingProblem().ifPresent(problem -> {
            throw new EditRefused(
                    base.name() + " cannot be edited here. At line " + problem.line() + ", " + problem.message() + ".");
        });
        Edit.Result result = RepeatEdits.apply(edit, base);
        files.get(base.name()).set(result.document());
        if (replacesLast) {
            history.dropLast();
        }
        if (touched == null) {
            remember(edit.label(), edit.subject(), result.focus(), Map.of(base.name(), base));
        } else {
            touched.putIfAbsent(base.name(), base);
        }
        return result.focus();
    }

    private void remember(String label, Address subject, Address focus, Map<String, Document> before) {
        Map<String, FileChange> changes = new TreeMap<>();
        before.forEach((name, old) -> {
            String text = files.get(name).document().text();
            if (!text.equals(old.text())) {
                changes.put(name, new FileChange.Edited(TextDifference.between(old.text(), text)));
            }
        });
        if (!changes.isEmpty()) {
            history.add(new UndoStep(label, subject, focus, changes));
        }
    }

    public Optional<String> undoLabel() {
        return history.nextToUndo().map(UndoStep::label);
    }

    public Optional<String> redoLabel() {
        return history.nextToRedo().map(UndoStep::label);
    }

    /** Takes back the last edit, if there is one, and returns the element that it was about. */
    public Optional<Address> undo() {
        return travel(history.undo(), FileChange::revert).map(UndoStep::before);
    }

    public Optional<Address> redo() {
        return travel(history.redo(), FileChange::apply).map(UndoStep::after);
    }

    private Optional<UndoStep> travel(Optional<UndoStep> step, BiFunction<FileChange, Document, Document> how) {
        typingIn = null;
        step.map(UndoStep::changes).orElse(Map.of()).forEach((name, change) -> {
            OpenFile file = files.editable(name);
            file.set(how.apply(change, file.document()));
        });
        return step;
    }

    public boolean isDirty() {
        return files.all().anyMatch(OpenFile::isDirty);
    }

    public boolean isDirty(String file) {
        return files.find(file).filter(OpenFile::isDirty).isPresent();
    }

    /** Returns whether a file has unsaved edits, or one that it names and that has been attached does. */
    public boolean isDirtyWithAttachments(String file) {
        return isDirty(file) || attachedTo.getOrDefault(file, Set.of()).stream().anyMatch(this::isDirty);
    }

    /** Saves every edited file that nothing else has changed, and returns those that were not saved. */
    public List<SaveFailure> save() {
        typingIn = null;
        return files.all()
                .filter(OpenFile::isDirty)
                .flatMap(file -> file.save(false).stream())
                .toList();
    }

    /** Saves a file even though something else has changed it. */
    public Optional<SaveFailure> overwrite(String file) {
        return files.get(file).save(true);
    }

    /** Replaces a file's edits with what is on disk, as a step that can be undone. */
    public void discard(String name) {
        OpenFile mine = files.get(name);
        OpenFile theirs = mine.reread();
        if (!theirs.readable) {
            throw new EditRefused(name + " cannot be read from disk, so your edits were kept.");
        }
        files.put(theirs);
        typingIn = null;
        history.discarded(mine.document(), theirs.document());
    }

    /** Returns the edited files that something else had changed or deleted at the last {@link #refresh()}. */
    public List<String> clashes() {
        return files.all().filter(OpenFile::isClashing).map(OpenFile::name).toList();
    }

    /** Settles a clash in favour of the edits: the next save replaces what is now on disk, without asking. */
    public void keepEdits(String file) {
        files.get(file).acceptDisk();
    }

    public List<UnsavedEdits> unsaved() {
        return files.all()
                .filter(OpenFile::isDirty)
                .map(file -> file.unsaved(files.isAttached(file)))
                .toList();
    }

    public UnsavedEdits.OnDisk compareWithDisk(UnsavedEdits edits) {
        return OpenFile.before(edits, pathOf(edits.file())).compareWithDisk(edits.edited());
    }

    /** Takes up the edits of an earlier run, as one step to undo. Files that have changed since then clash. */
    public void restore(List<UnsavedEdits> edits) {
        typingIn = null;
        Map<String, Document> before = new TreeMap<>();
        for (UnsavedEdits unsaved : edits) {
            history.replaced(files.contentOf(unsaved.file()), unsaved.saved());
            files.restore(unsaved);
            before.put(unsaved.file(), unsaved.saved());
        }
        Address first = Address.ofFile(edits.get(0).file());
        remember("Restore unsaved work", first, first, before);
    }

    /** Takes in files that have appeared, gone or changed on disk, except edited ones. Returns whether any had. */
    public boolean refresh() {
        List<Document> changed = files.refresh();
        for (Document before : changed) {
            typingIn = null;
            history.replaced(before, files.contentOf(before.name()));
        }
        return !changed.isEmpty();
    }

    public Path pathOf(String file) {
        return files.pathOf(file);
    }

    /** Returns where its files are, or will be once they are saved. */
    public List<Path> paths() {
        return files.all().map(file -> file.path).toList();
    }
}
