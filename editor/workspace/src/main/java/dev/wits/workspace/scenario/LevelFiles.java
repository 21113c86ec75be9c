package dev.wits.workspace.scenario;

import dev.wits.level.mesh.MeshReader;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.value.Space;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.ProjectOutline;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds and makes the files that hold scenarios' levels. */
public record LevelFiles(Workspace workspace) {
    /** The cells across and down a new level. */
    public static final int USUAL_WIDTH = 28;

    public static final int USUAL_HEIGHT = 18;

    private static final int MOST_TRIES = 100;

    /** Takes the file that a scenario names into the workspace. */
    public LevelSource of(Element scenario) {
        String path = pathIn(scenario);
        Space space = new ProjectOutline(workspace.documents()).space();
        if (path.isEmpty()) {
            return LevelSource.lacking("", space);
        } else if (MeshReader.isMesh(path)) {
            return ofMesh(scenario, path, space);
        }
        Document file = attach(scenario, path).orElse(null);
        if (file == null) {
            return LevelSource.lacking("\"" + path + "\" cannot be a level; name a map or a mesh under Level.", space);
        }
        if (file.text().isEmpty()) {
            String trouble =
                    !Files.exists(onDisk(file)) ? "is missing" : isVacant(file) ? "is empty" : "cannot be read";
            return LevelSource.lacking("The level file " + file.name() + " " + trouble + ".", space);
        }
        return new LevelSource(Optional.of(file), "", workspace.pathOf(""), Optional.empty(), space);
    }

    /** Returns the version on the disk of each mesh that a scenario names, by the scenario's name. */
    public Map<String, List<Long>> meshVersions() {
        Map<String, List<Long>> versions = new HashMap<>();
        new ProjectOutline(workspace.documents())
                .definitions(Definitions.SCENARIO)
                .filter(scenario -> MeshReader.isMesh(pathIn(scenario)))
                .forEach(scenario -> versions.put(
                        scenario.value("Name"),
                        of(scenario).mesh().map(MeshScenario::version).orElse(List.of())));
        return versions;
    }

    /** A mesh stays on the disk: it may be large, or not be text, and the editor never changes it. */
    private LevelSource ofMesh(Element scenario, String path, Space space) {
        try {
            Path file = workspace
                    .pathOf(scenario.source().name())
                    .resolveSibling(path)
                    .normalize();
            return Files.exists(file)
                    ? new LevelSource(
                            Optional.empty(),
                            "",
                            Path.of(""),
                            Optional.of(MeshScenario.of(scenario, file, space)),
                            space)
                    : LevelSource.lacking("The level file " + path + " is missing.", space);
        } catch (InvalidPathException noPathHere) {
            return LevelSource.lacking("\"" + path + "\" cannot be a file's path here.", space);
        }
    }

    /**
     * Gives a scenario a walled level, as one step. That goes in the file it names if there is nothing there to lose,
     * and otherwise in a new one beside the scenario's.
     */
    public Address make(Element scenario, int width, int height) {
        Address address = Address.of(scenario);
        return workspace.together("Make a level", address, () -> {
            String path = pathIn(scenario);
            String stem = FreshNames.fileStem(scenario.value("Name"), "level");
            for (int number = 1; !isFree(scenario, path); number++) {
                if (number > MOST_TRIES) {
                    throw new EditRefused("No level can be made beside " + address.file() + "; is its folder there?");
                }
                path = stem + (number == 1 ? "" : "-" + number) + ".map";
            }
            workspace.apply(
                    LevelEdits.create(attach(scenario, path).orElseThrow().name(), width, height));
            return path.equals(pathIn(scenario)) ? address : workspace.apply(ValueEdits.set(address, "Level", path));
        });
    }

    /**
     * Gives a copied scenario a copy of its level, unsaved edits and all, if another scenario has that level. The new file
     * lies beside the old, from where a Tiled map's tilesets count.
     *
     * @param copiedName what the scenario was called where it was copied from
     */
    public void separate(Element copy, String copiedName) {
        Document level = sharedLevel(copy, copiedName)
                .filter(file -> !file.text().isEmpty() && file.encodingProblem().isEmpty())
                .orElse(null);
        if (level == null) {
            return;
        }
        String extension = onDisk(level).getFileName().toString().replaceFirst("^.*(?=\\.)|^.*", "");
        String stem = FreshNames.fileStem(copy.value("Name"), "level");
        String path = IntStream.rangeClosed(1, MOST_TRIES)
                .mapToObj(number -> onDisk(level).resolveSibling(stem + (number == 1 ? "" : "-" + number) + extension))
                .map(file -> pathFrom(copy, file))
                .filter(candidate -> isFree(copy, candidate))
                .findFirst()
                .orElseThrow(() -> new EditRefused("No copy of " + level.name() + " can be made beside it."));
        workspace.apply(LevelEdits.copy(level, attach(copy, path).orElseThrow().name()));
        workspace.apply(ValueEdits.set(Address.of(copy), "Level", path));
    }

    /** The original is asked first, since the copy's path leads elsewhere if it was pasted into another folder. */
    private Optional<Document> sharedLevel(Element copy, String copiedName) {
        List<Element> others = new ProjectOutline(workspace.documents())
                .definitions(Definitions.SCENARIO)
                .filter(other -> !other.equals(copy))
                .toList();
        return others.stream()
                .filter(other ->
                        other.value("Name").equals(copiedName) && pathIn(other).equals(pathIn(copy)))
                .findFirst()
                .flatMap(this::levelOf)
                .or(() -> levelOf(copy)
                        .filter(level -> others.stream()
                                .flatMap(other -> levelOf(other).stream())
                                .anyMatch(level::equals)));
    }

    private Optional<Document> levelOf(Element scenario) {
        return attach(scenario, pathIn(scenario));
    }

    private String pathFrom(Element scenario, Path file) {
        return workspace
                .pathOf(scenario.source().name())
                .resolveSibling("")
                .relativize(file.normalize())
                .toString()
                .replace(File.separatorChar, '/');
    }

    private static String pathIn(Element scenario) {
        return scenario.value("Level").replace('\\', '/');
    }

    private Optional<Document> attach(Element scenario, String path) {
        // Attaching a behaviour file's name would hide that file from the project.
        if (path.isEmpty()
                || MeshReader.isMesh(path)
                || path.toLowerCase(Locale.ROOT).endsWith(ProjectFiles.EXTENSION)) {
            return Optional.empty();
        }
        try {
            return Optional.of(workspace.attach(scenario.source().name(), path));
        } catch (IllegalArgumentException noPathHere) {
            return Optional.empty();
        }
    }

    private boolean isFree(Element scenario, String path) {
        return attach(scenario, path).filter(this::isVacant).isPresent();
    }

    /** Returns whether a file holds nothing, and could be saved. */
    private boolean isVacant(Document file) {
        File onDisk = onDisk(file).toFile();
        return file.text().isEmpty()
                && (onDisk.exists()
                        ? onDisk.isFile() && onDisk.length() == 0
                        : new File(onDisk.getParent()).isDirectory());
    }

    private Path onDisk(Document file) {
        return workspace.pathOf(file.name());
    }
}
