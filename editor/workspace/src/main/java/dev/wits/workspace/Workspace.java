package dev.wits.workspace;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Difference;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.Lineage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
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
    private final Path folder;
    private final Map<String, OpenFile> files = new TreeMap<>();
    private final Set<String> attachments = new HashSet<>();
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private @Nullable Object typingIn;

    /** While edits are being made together: what each file that they have touched held before. */
    private @Nullable Map<String, Document> touched;

    private Workspace(Path location) {
        this.location = location;
        this.folder = Files.isDirectory(location) ? location : requireNonNull(location.getParent());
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
        return files.values().stream()
                .map(OpenFile::document)
                .filter(document -> !attachments.contains(document.name()))
                .toList();
    }

    /**
     * Takes in a file that is no behaviour file, such as a level, so that it is edited, undone and saved with the rest.
     * One that does not exist is empty. Only the text of its document means anything.
     *
     * @param path relative to the file that names it
     */
    public Document attach(String namedIn, String path) {
        Path resolved = folder.resolve(namedIn).resolveSibling(path).normalize();
        String name = nameOf(resolved);
        if (!files.containsKey(name)) {
            attachments.add(name);
        }
        return openOrPlan(resolved).document();
    }

    private OpenFile openOrPlan(Path path) {
        return files.computeIfAbsent(
                nameOf(path), name -> Files.exists(path) ? OpenFile.read(path, name) : OpenFile.planned(path, name));
    }

    public Optional<Document> document(String file) {
        return Optional.ofNullable(files.get(file)).map(OpenFile::document);
    }

    public Optional<Element> find(Address address) {
        return document(address.file()).flatMap(address::find);
    }

    /** Returns what an element of an earlier version has become, if it is still there. */
    public Optional<Element> follow(Element old) {
        return document(old.source().name()).flatMap(now -> Lineage.follow(old, now));
    }

    /** Returns the file that a new definition belongs in: one of its own, unless the project is a single file. */
    public String fileFor(String definition) {
        if (!folder.equals(location)) {
            return nameOf(location);
        }
        String stem = definition
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return openOrPlan(folder.resolve((stem.isEmpty() ? "behavior" : stem) + ProjectFiles.EXTENSION))
                .document()
                .name();
    }

    /**
     * Makes an edit, and returns the element to look at next.
     *
     * @throws EditRefused if it cannot be made
     */
    public Address apply(Edit edit) {
        typingIn = null;
        return make(edit, file(edit.subject().file()).document(), false);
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
                    .filter(old -> file(old.name()).isReadable())
                    .forEach(old -> file(old.name()).set(old));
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
        Document current = file(edit.subject().file()).document();
        Step last = done.peek();
        boolean continues =
                last != null && field.equals(typingIn) && last.before().equals(edit.subject());
        int earlierSteps = done.size() - (continues ? 1 : 0);
        Address focus = make(
                edit,
                continues
                        ? requireNonNull(requireNonNull(last).changes().get(current.name()))
                                .revert(current)
                        : current,
                continues);
        typingIn = done.size() > earlierSteps ? field : null;
        return focus;
    }

    /** Makes whatever is typed next a step of its own. */
    public void endTyping() {
        typingIn = null;
    }

    private Address make(Edit edit, Document base, boolean replacesLast) {
        Edit.Result result = edit.change().apply(base);
        file(base.name()).set(result.document());
        if (replacesLast) {
            done.pop();
        }
        if (touched == null) {
            remember(edit.label(), edit.subject(), result.focus(), Map.of(base.name(), base));
        } else {
            touched.putIfAbsent(base.name(), base);
        }
        return result.focus();
    }

    private void remember(String label, Address subject, Address focus, Map<String, Document> before) {
        Map<String, Difference> changes = new TreeMap<>();
        before.forEach((name, old) -> {
            String text = file(name).document().text();
            if (!text.equals(old.text())) {
                changes.put(name, Difference.between(old.text(), text));
            }
        });
        if (!changes.isEmpty()) {
            done.push(new Step(label, subject, focus, changes));
            undone.clear();
        }
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(Step::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Step::label);
    }

    /** Takes back the last edit, if there is one, and returns the element that it was about. */
    public Optional<Address> undo() {
        return travel(done, undone, Difference::revert).map(Step::before);
    }

    public Optional<Address> redo() {
        return travel(undone, done, Difference::apply).map(Step::after);
    }

    private Optional<Step> travel(Deque<Step> from, Deque<Step> to, BiFunction<Difference, Document, Document> how) {
        typingIn = null;
        Step step = from.poll();
        if (step != null) {
            step.changes()
                    .forEach((name, change) ->
                            file(name).set(how.apply(change, file(name).document())));
            to.push(step);
        }
        return Optional.ofNullable(step);
    }

    public boolean isDirty() {
        return files.values().stream().anyMatch(OpenFile::isDirty);
    }

    public boolean isDirty(String file) {
        return files.containsKey(file) && file(file).isDirty();
    }

    /** Saves every edited file that nothing else has changed, and returns those that were not saved. */
    public List<SaveFailure> save() {
        typingIn = null;
        return files.values().stream()
                .filter(OpenFile::isDirty)
                .flatMap(file -> file.save(false).stream())
                .toList();
    }

    /** Saves a file even though something else has changed it. */
    public Optional<SaveFailure> overwrite(String file) {
        return file(file).save(true);
    }

    /** Replaces a file's edits with what is on disk, as a step that can be undone. */
    public void discard(String name) {
        OpenFile mine = file(name);
        OpenFile theirs = mine.reread();
        if (!theirs.isReadable()) {
            throw new EditRefused(name + " cannot be read from disk, so your edits were kept.");
        }
        Address focus = done.stream()
                .filter(step -> step.changes().containsKey(name))
                .map(Step::after)
                .findFirst()
                .orElse(Address.ofFile(name));
        files.put(name, theirs);
        typingIn = null;
        undone.clear();
        Difference difference =
                Difference.between(mine.document().text(), theirs.document().text());
        done.push(new Step("Discard edits to " + name, focus, focus, Map.of(name, difference)));
    }

    /** Returns the edited files that something else had changed or deleted at the last {@link #refresh()}. */
    public List<String> clashes() {
        return files.keySet().stream().filter(name -> file(name).isClashing()).toList();
    }

    /** Settles a clash in favour of the edits: the next save replaces what is now on disk, without asking. */
    public void keepEdits(String file) {
        file(file).acceptDisk();
    }

    public List<Unsaved> unsaved() {
        return files.values().stream()
                .filter(OpenFile::isDirty)
                .map(file -> file.unsaved(attachments.contains(file.document().name())))
                .toList();
    }

    public Unsaved.OnDisk compareWithDisk(Unsaved edits) {
        return OpenFile.before(edits, pathOf(edits.file())).compareWithDisk(edits.edited());
    }

    /** Takes up the edits of an earlier run, as one step to undo. Files that have changed since then clash. */
    public void restore(List<Unsaved> edits) {
        Map<String, Document> before = new TreeMap<>();
        for (Unsaved unsaved : edits) {
            OpenFile file = OpenFile.before(unsaved, pathOf(unsaved.file()));
            file.set(unsaved.edited());
            file.checkForClash();
            forgetHistoryOf(unsaved.file());
            files.put(unsaved.file(), file);
            before.put(unsaved.file(), unsaved.saved());
            if (unsaved.isAttached()) {
                attachments.add(unsaved.file());
            }
        }
        Address first = Address.ofFile(edits.get(0).file());
        remember("Restore unsaved work", first, first, before);
    }

    private void forgetHistoryOf(String name) {
        typingIn = null;
        Step.forget(done, name);
        Step.forget(undone, name);
    }

    /** Reads an unedited file again. Its history no longer fits its text, so that goes. */
    private void reload(String name) {
        OpenFile old = file(name);
        forgetHistoryOf(name);
        if (old.exists()) {
            files.put(name, old.reread());
        } else {
            files.remove(name);
        }
    }

    /** Takes in files that have appeared, gone or changed on disk, except edited ones. Returns whether any had. */
    public boolean refresh() {
        List<OpenFile> before = List.copyOf(files.values());
        for (String name : List.copyOf(files.keySet())) {
            if (file(name).isDirty()) {
                file(name).checkForClash();
            } else if (file(name).changedOnDisk()) {
                reload(name);
            }
        }
        for (Path path : folder.equals(location) ? ProjectFiles.find(folder) : List.of(location)) {
            files.computeIfAbsent(nameOf(path), name -> OpenFile.read(path, name));
        }
        return !List.copyOf(files.values()).equals(before);
    }

    public Path pathOf(String file) {
        return folder.resolve(file).normalize();
    }

    /** Returns where its files are, or will be once they are saved. */
    public List<Path> paths() {
        return files.values().stream().map(OpenFile::path).toList();
    }

    private String nameOf(Path path) {
        return folder.relativize(path).toString().replace(File.separatorChar, '/');
    }

    private OpenFile file(String name) {
        return Optional.ofNullable(files.get(name))
                .orElseThrow(() -> new EditRefused(name + " is no longer in the project."));
    }
}
