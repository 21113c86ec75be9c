package dev.wits.workspace;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.FreshNames;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of a project, by their names relative to its folder. */
final class OpenFiles {
    private final Path location;
    private final Path folder;
    private final Map<String, OpenFile> files = new TreeMap<>();
    private final Set<String> attachments = new HashSet<>();

    /** The location is a folder or one file. */
    OpenFiles(Path location) {
        this.location = location;
        this.folder = Files.isDirectory(location) ? location : requireNonNull(location.getParent());
    }

    Stream<OpenFile> all() {
        return files.values().stream();
    }

    Optional<OpenFile> find(String name) {
        return Optional.ofNullable(files.get(name));
    }

    OpenFile get(String name) {
        return find(name).orElseThrow(() -> new EditRefused(name + " is no longer in the project."));
    }

    /** Returns what a file holds. One that has gone, or cannot be read, counts as empty. */
    Document contentOf(String name) {
        return readableOrEmpty(name).document();
    }

    /** Returns a file to put text in, which is a new one if it has gone or cannot be read. */
    OpenFile editable(String name) {
        put(readableOrEmpty(name));
        return get(name);
    }

    private OpenFile readableOrEmpty(String name) {
        return find(name).filter(file -> file.readable).orElseGet(() -> OpenFile.planned(pathOf(name), name));
    }

    /** Adds a file, in place of any of its name. */
    void put(OpenFile file) {
        files.put(file.name(), file);
    }

    boolean isAttached(OpenFile file) {
        return attachments.contains(file.name());
    }

    OpenFile attach(Path path) {
        if (!files.containsKey(nameOf(path))) {
            attachments.add(nameOf(path));
        }
        return openOrPlan(path);
    }

    OpenFile fileFor(String definition) {
        if (!folder.equals(location)) {
            return get(nameOf(location));
        }
        return openOrPlan(folder.resolve(FreshNames.fileStem(definition, "behavior") + ProjectFiles.EXTENSION));
    }

    private OpenFile openOrPlan(Path path) {
        return files.computeIfAbsent(
                nameOf(path), name -> Files.exists(path) ? OpenFile.read(path, name) : OpenFile.planned(path, name));
    }

    void restore(UnsavedEdits edits) {
        Path path = pathOf(edits.file());
        if (edits.isAttached()) {
            attach(path);
        }
        OpenFile file = OpenFile.before(edits, path);
        file.set(edits.edited());
        file.checkForClash();
        put(file);
    }

    /** Follows the disk, except in edited files, and returns what those held that appeared, changed or went. */
    List<Document> refresh() {
        List<Document> changed = new ArrayList<>();
        for (OpenFile file : all().toList()) {
            file.checkForClash();
            if (file.isClashing() && !file.isDirty()) {
                changed.add(contentOf(file.name()));
                files.compute(file.name(), (name, old) -> file.exists() ? file.reread() : null);
            }
        }
        for (Path path : folder.equals(location) ? ProjectFiles.find(folder) : List.of(location)) {
            if (!files.containsKey(nameOf(path))) {
                changed.add(contentOf(nameOf(path)));
                put(OpenFile.read(path, nameOf(path)));
            }
        }
        return changed;
    }

    Path pathOf(String name) {
        return folder.resolve(name).normalize();
    }

    private String nameOf(Path path) {
        return folder.relativize(path).toString().replace(File.separatorChar, '/');
    }
}
