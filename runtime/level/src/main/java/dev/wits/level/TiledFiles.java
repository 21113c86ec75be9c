package dev.wits.level;

import dev.wits.program.text.Spelling;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the files that go with a Tiled map, each of them once. */
final class TiledFiles {
    private final LevelReader.Shelf shelf;
    private final Map<Path, Part> parts = new HashMap<>();

    TiledFiles(LevelReader.Shelf shelf) {
        this.shelf = shelf;
    }

    static Part partOf(Source source) throws BadLevel {
        return source.text().stripLeading().startsWith("{") ? JsonParts.read(source) : XmlParts.read(source);
    }

    /** Returns the file that an attribute names, which counts from the attribute's own file. */
    static Path pathOf(Field path) throws BadLevel {
        try {
            return Path.of(path.location().source().name())
                    .resolveSibling(path.text().replace('\\', '/'))
                    .normalize();
        } catch (InvalidPathException e) {
            throw path.fault("this is not a file's path here (" + e.getReason() + "); rename it");
        }
    }

    Source source(Path file) throws IOException, BadLevel {
        return LevelReader.sourceOf(file, shelf.read(file));
    }

    List<Path> classFilesOf(Part map) {
        return shelf.classFilesOf(Path.of(map.location().source().name()));
    }

    /** Reads the tileset or template that an attribute names. */
    Part named(Field path, String kind) throws BadLevel {
        Path file = pathOf(path);
        Part part = parts.get(file);
        if (part == null) {
            try {
                part = partOf(source(file));
            } catch (IOException e) {
                throw path.fault(String.valueOf(e.getMessage()));
            }
            parts.put(file, part);
        }
        if (!part.is(kind)) {
            throw path.fault(Spelling.quote(path.text()) + " is not a Tiled " + kind + "; name one");
        }
        return part;
    }
}
