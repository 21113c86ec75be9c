package dev.wits.cli;

import dev.wits.level.BundleLevelFiles;
import dev.wits.level.LevelReader;
import dev.wits.level.mesh.MeshReader;
import dev.wits.level.model.LevelException;
import dev.wits.program.LevelFolder;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import java.io.IOException;
import java.util.List;

/** The warnings of the levels that a project's scenarios name. */
final class LevelWarnings {
    private LevelWarnings() {}

    static List<Finding> of(Project project) {
        return project.files().stream()
                .flatMap(file -> file.root().stream()
                        .flatMap(root -> root.children(Definitions.SCENARIO).stream())
                        .map(scenario -> scenario.value("Level").replace('\\', '/'))
                        .filter(level -> !level.isEmpty() && !MeshReader.isMesh(level))
                        .distinct()
                        .flatMap(level -> of(level, file.levels()).stream()))
                .distinct()
                .toList();
    }

    private static List<Finding> of(String level, LevelFolder levels) {
        try {
            return LevelReader.read(levels.pathOf(level).normalize(), new BundleLevelFiles(levels::find))
                    .warnings();
        } catch (IOException | LevelException | IllegalArgumentException reportedWhenPlayed) {
            return List.of();
        }
    }
}
