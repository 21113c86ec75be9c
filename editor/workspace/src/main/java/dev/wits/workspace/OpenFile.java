package dev.wits.workspace;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.EditRefused;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** One file of a project: what it held when last read or saved, and what it holds now. */
final class OpenFile {
    private static final String EMPTY = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Wits Version=\"1\">\n</Wits>\n";

    final Path path;
    private Document saved;
    private Document current;
    private boolean onDisk;
    final boolean readable;
    private boolean clashing;

    private OpenFile(Path path, Document document, boolean onDisk, boolean readable) {
        this.path = path;
        this.saved = document;
        this.current = document;
        this.onDisk = onDisk;
        this.readable = readable;
    }

    static OpenFile read(Path path, String name) {
        Document read = ProjectFiles.readFile(path);
        if (read.text().isEmpty()
                && !(Files.isRegularFile(path) && path.toFile().length() <= 4)) {
            String why = read.problem().map(Finding::message).orElse("");
            return new OpenFile(path, Document.unreadable(name, why), Files.exists(path), false);
        }
        return new OpenFile(path, Document.read(name, read.bytes()), true, true);
    }

    /** Starts a file that reaches the disk once something is put in it and saved. */
    static OpenFile planned(Path path, String name) {
        return new OpenFile(path, Document.of(name, isBehaviorFile(name) ? EMPTY : ""), false, true);
    }

    /** Returns a file as it stood just before some edits were made to it, whatever is on disk by now. */
    static OpenFile before(UnsavedEdits edits, Path path) {
        return new OpenFile(path, edits.saved(), edits.wasOnDisk(), true);
    }

    private static boolean isBehaviorFile(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(ProjectFiles.EXTENSION);
    }

    OpenFile reread() {
        return read(path, current.name());
    }

    String name() {
        return current.name();
    }

    Document document() {
        return current;
    }

    void set(Document edited) {
        if (!readable) {
            throw new EditRefused(current.name() + " could not be read, so it cannot be edited.");
        }
        // The saved document may keep bytes that its text cannot spell.
        current = edited.text().equals(saved.text()) ? saved : edited;
    }

    boolean isDirty() {
        return !current.equals(saved);
    }

    boolean exists() {
        return Files.exists(path);
    }

    boolean changedOnDisk() {
        return exists() ? !onDisk || !diskHolds(saved) : onDisk;
    }

    private boolean diskHolds(Document document) {
        if (!readable) {
            return !reread().readable;
        }
        byte[] bytes = document.bytes();
        try {
            return Files.size(path) == bytes.length && Arrays.equals(Files.readAllBytes(path), bytes);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Compares its edits with the disk. A change there is no clash if it comes to the same as they do. */
    void checkForClash() {
        clashing = changedOnDisk();
        if (clashing && diskHolds(current)) {
            markSaved();
        }
    }

    boolean isClashing() {
        return clashing;
    }

    /** Takes what is now on disk as the version that saving may replace. */
    void acceptDisk() {
        OpenFile theirs = reread();
        if (theirs.readable) {
            saved = theirs.saved;
        }
        onDisk = theirs.onDisk;
        clashing = false;
    }

    UnsavedEdits unsaved(boolean isAttached) {
        return new UnsavedEdits(saved, current, onDisk, isAttached);
    }

    UnsavedEdits.OnDisk compareWithDisk(Document edited) {
        if (!exists()) {
            return onDisk ? UnsavedEdits.OnDisk.GONE : UnsavedEdits.OnDisk.NEVER_SAVED;
        }
        if (diskHolds(edited)) {
            return UnsavedEdits.OnDisk.UP_TO_DATE;
        }
        return changedOnDisk() ? UnsavedEdits.OnDisk.CHANGED : UnsavedEdits.OnDisk.AS_IT_WAS;
    }

    Optional<SaveFailure> save(boolean overwrite) {
        String name = current.name();
        if (!overwrite && exists() && changedOnDisk()) {
            return Optional.of(new SaveFailure(name, true, name + " has changed on disk since it was opened."));
        }
        try {
            AtomicFiles.write(path, current.bytes());
        } catch (IOException e) {
            return Optional.of(new SaveFailure(name, false, name + " was not saved: " + explain(e) + "."));
        }
        markSaved();
        return Optional.empty();
    }

    private void markSaved() {
        saved = current;
        onDisk = true;
        clashing = false;
    }

    private static String explain(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "it or its folder is read-only; make it writable and save again";
        }
        if (failure instanceof NoSuchFileException) {
            return "its folder is gone; put the folder back and save again";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason + "; check the disk and save again";
    }
}
