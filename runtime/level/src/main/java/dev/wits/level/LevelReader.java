package dev.wits.level;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.TiledReader;
import dev.wits.level.tiled.file.TiledFiles;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a level in any format, with the files that it names. Its first character tells the format. */
public final class LevelReader {
    /** Reads from the disk. */
    public static final Shelf DISK = new DiskLevelFiles(Path.of(""));

    /** Where files come from. */
    @FunctionalInterface
    public interface Shelf {
        /** Returns a file's bytes, or throws with a sentence about why not. */
        byte[] read(Path file) throws IOException;

        /** Returns the Tiled projects, or else the files of object types, that may define a map's classes. */
        default List<Path> classFilesOf(Path map) {
            return List.of();
        }
    }

    private LevelReader() {}

    /**
     * Reads a level.
     *
     * @throws IOException if its own file cannot be read
     */
    public static LevelData read(Path file, Shelf shelf) throws IOException, LevelException {
        return read(sourceOf(file, shelf.read(file)), shelf);
    }

    /** Reads a level's text. The files that it names count from the source's name. */
    public static LevelData read(Source source, Shelf shelf) throws LevelException {
        String text = source.text().stripLeading();
        if (!text.startsWith("<") && !text.startsWith("{")) {
            return MovingAiMap.read(source);
        }
        TiledFiles files = new TiledFiles(file -> sourceOf(file, shelf.read(file)), shelf::classFilesOf);
        return TiledReader.read(TiledFiles.partOf(source), files);
    }

    /** Decodes a level, or a file that goes with one. */
    public static Source sourceOf(Path file, byte[] bytes) throws LevelException {
        Encoding encoding = Document.encodingOf(bytes);
        Source source = new Source(file.toString(), encoding.decode(bytes));
        Optional<Finding> problem = encoding.check(bytes, source);
        if (problem.isPresent()) {
            throw new LevelException(problem.get());
        }
        return source;
    }
}
