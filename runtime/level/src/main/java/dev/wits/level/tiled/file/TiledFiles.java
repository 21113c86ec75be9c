package dev.wits.level.tiled.file;

import dev.wits.level.model.LevelException;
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
public final class TiledFiles {
    public final Loader loader;
    private final Function<Path, List<Path>> classFiles;
    private final Map<Path, TiledElement> parts = new HashMap<>();

    public interface Loader {
        Source read(Path file) throws IOException, LevelException;
    }

    public TiledFiles(Loader loader, Function<Path, List<Path>> classFiles) {
        this.loader = loader;
        this.classFiles = classFiles;
    }

    public static TiledElement partOf(Source source) throws LevelException {
        return source.text().stripLeading().startsWith("{") ? TiledJson.read(source) : TiledXml.read(source);
    }

    /** Returns the file that an attribute names, which counts from the attribute's own file. */
    public static Path pathOf(TiledValue path) throws LevelException {
        try {
            return Path.of(path.location().source().name())
                    .resolveSibling(path.text().replace('\\', '/'))
                    .normalize();
        } catch (InvalidPathException e) {
            throw path.fault("this is not a file's path here (" + e.getReason() + "); rename it");
        }
    }

    public List<Path> classFilesOf(TiledElement map) {
        return classFiles.apply(Path.of(map.location().source().name()));
    }

    /** Reads the tileset or template that an attribute names. */
    public TiledElement named(TiledValue path, String kind) throws LevelException {
        Path file = pathOf(path);
        TiledElement part = parts.get(file);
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
    public TiledElement withTemplate(TiledElement object) throws LevelException {
        if (object.text("template").isEmpty()) {
            return object;
        }
        TiledElement template = templateOf(object);
        return object.withTemplate(template.child("object")
                .orElseThrow(() -> template.fault("this template has no object; save it again from Tiled")));
    }

    /** Returns the map or the template whose tilesets an object's global id counts in. */
    public TiledElement tileOwnerOf(TiledElement object, TiledElement map) throws LevelException {
        return object.text("gid").isEmpty() && !object.text("template").isEmpty() ? templateOf(object) : map;
    }

    private TiledElement templateOf(TiledElement object) throws LevelException {
        return named(object.required("template"), "template");
    }
}
