package dev.wits.level;

import dev.wits.program.text.Spelling;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads the files that go with a Tiled map, each of them once. */
final class TiledFiles {
    final Loader loader;
    private final Function<Path, List<Path>> classFiles;
    private final Map<Path, Part> parts = new HashMap<>();

    interface Loader {
        Source read(Path file) throws IOException, BadLevel;
    }

    TiledFiles(Loader loader, Function<Path, List<Path>> classFiles) {
        this.loader = loader;
        this.classFiles = classFiles;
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

    List<Path> classFilesOf(Part map) {
        return classFiles.apply(Path.of(map.location().source().name()));
    }

    /** Reads the tileset or template that an attribute names. */
    Part named(Field path, String kind) throws BadLevel {
        Path file = pathOf(path);
        Part part = parts.get(file);
        if (part == null) {
            try {
                part = partOf(loader.read(file));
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

    /** Fills in an object from the template that it names. */
    Part withTemplate(Part object) throws BadLevel {
        if (object.text("template").isEmpty()) {
            return object;
        }
        Part template = templateOf(object);
        return object.withTemplate(template.child("object")
                .orElseThrow(() -> template.fault("this template has no object; save it again from Tiled")));
    }

    /** Returns the map or the template whose tilesets an object's global id counts in. */
    Part tileOwnerOf(Part object, Part map) throws BadLevel {
        return object.text("gid").isEmpty() && !object.text("template").isEmpty() ? templateOf(object) : map;
    }

    private Part templateOf(Part object) throws BadLevel {
        return named(object.required("template"), "template");
    }
}
