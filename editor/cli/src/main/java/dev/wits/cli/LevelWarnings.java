package dev.wits.cli;

import dev.wits.level.BadLevel;
import dev.wits.level.BundleShelf;
import dev.wits.level.LevelReader;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The warnings of the levels that a project's scenarios name. */
final class LevelWarnings {
    private LevelWarnings() {}

    static List<Finding> of(Project project) {
        return project.files().stream()
                .flatMap(file -> file.root().stream()
                        .flatMap(root -> root.children("Scenario").stream())
                        .map(scenario -> scenario.value("Level").replace('\\', '/'))
                        .filter(level -> !level.isEmpty())
                        .distinct()
                        .flatMap(level -> of(level, file).stream()))
                .distinct()
                .toList();
    }

    private static List<Finding> of(String level, Document namedIn) {
        try {
            Path folder =
                    Path.of(namedIn.name()).resolveSibling("").toAbsolutePath().normalize();
            BundleShelf shelf = new BundleShelf(file ->
                    namedIn.enclosure(folder.relativize(file.toAbsolutePath().normalize())
                            .toString()
                            .replace('\\', '/')));
            return LevelReader.read(
                            Path.of(namedIn.name()).resolveSibling(level).normalize(), shelf)
                    .warnings();
        } catch (IOException | BadLevel | IllegalArgumentException reportedWhenPlayed) {
            return List.of();
        }
    }
}
