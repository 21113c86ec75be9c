package dev.wits.workspace.export;

import dev.wits.level.LevelReader;
import dev.wits.level.mesh.MeshReader;
import dev.wits.level.model.LevelException;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The images that a project's Tiled levels are drawn with. They are kept even if Wits drew them. */
public final class LevelImages {
    private static final Pattern IMAGE = Pattern.compile("(?i)[\"']([^\"'<>\n]+\\.(?:png|svg))[\"']");

    private final List<Path> images = new ArrayList<>();

    /** Finds them, given the project's files and the path of each one's name. */
    public LevelImages(List<Document> files, Function<String, Path> pathOf) {
        new ProjectOutline(files)
                .definitions(Definitions.SCENARIO)
                .filter(scenario -> !MeshReader.isMesh(scenario.value("Level")))
                .forEach(scenario ->
                        addFrom(scenario, pathOf.apply(scenario.source().name())));
    }

    private void addFrom(Element scenario, Path namedIn) {
        try {
            LevelReader.read(beside(namedIn, scenario.value("Level")), file -> {
                byte[] bytes = LevelReader.DISK.read(file);
                IMAGE.matcher(Document.encodingOf(bytes).decode(bytes))
                        .results()
                        .forEach(image -> images.add(beside(file, image.group(1))));
                return bytes;
            });
        } catch (IOException | LevelException | InvalidPathException reportedByTheCheck) {
            // The images that were found before the fault still count.
        }
    }

    private static Path beside(Path file, String written) {
        return file.resolveSibling(written.replace('\\', '/'));
    }

    /** Returns why a picture must not be written to a path, if it is one of these. */
    public Optional<String> objectionTo(Path path) {
        return images.stream()
                .filter(image -> OutputKind.isSameFile(image, path))
                .findFirst()
                .map(unused -> path + " is an image that a level uses, so it is left alone; name another file");
    }
}
