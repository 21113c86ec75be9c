package dev.wits.level;

import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Limits;
import dev.wits.schema.text.Source;
import dev.wits.schema.text.Spelling;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads a level in any format, with the files that it names. Its first character tells the format. */
public final class LevelReader {
    /** Reads from the disk. */
    public static final Shelf DISK = LevelReader::fromDisk;

    private final Shelf shelf;
    private final Map<Path, Part> companions = new HashMap<>();

    /** Where files come from. */
    @FunctionalInterface
    public interface Shelf {
        /** Returns a file's bytes, or throws with a sentence about why not. */
        byte[] read(Path file) throws IOException;
    }

    private LevelReader(Shelf shelf) {
        this.shelf = shelf;
    }

    /**
     * Reads a level.
     *
     * @throws IOException if its own file cannot be read
     */
    public static FloorPlan read(Path file, Shelf shelf) throws IOException, BadLevel {
        return read(sourceOf(file, shelf.read(file)), shelf);
    }

    /** Reads a level's text. The files that it names count from the source's name. */
    public static FloorPlan read(Source source, Shelf shelf) throws BadLevel {
        return isTiled(source)
                ? new TiledReader(partOf(source), new LevelReader(shelf)).read()
                : MovingAiMap.read(source);
    }

    /** Decodes a level, or a file that goes with one. */
    public static Source sourceOf(Path file, byte[] bytes) throws BadLevel {
        Encoding encoding = Document.encodingOf(bytes);
        Source source = new Source(file.toString(), encoding.decode(bytes));
        Optional<Finding> problem = encoding.check(bytes, source);
        if (problem.isPresent()) {
            throw new BadLevel(problem.get());
        }
        return source;
    }

    private static boolean isTiled(Source source) {
        String text = source.text().stripLeading();
        return text.startsWith("<") || text.startsWith("{");
    }

    private static Part partOf(Source source) throws BadLevel {
        return source.text().stripLeading().startsWith("{") ? JsonParts.read(source) : XmlParts.read(source);
    }

    /** Reads the tileset or template that an attribute names. */
    Part companion(Field path, String kind) throws BadLevel {
        try {
            Path file = Path.of(path.location().source().name())
                    .resolveSibling(path.text().replace('\\', '/'))
                    .normalize();
            Part part = companions.get(file);
            if (part == null) {
                part = partOf(sourceOf(file, shelf.read(file)));
                companions.put(file, part);
            }
            if (!part.is(kind)) {
                throw path.fault(Spelling.quote(path.text()) + " is not a Tiled " + kind + "; name one");
            }
            return part;
        } catch (InvalidPathException e) {
            throw path.fault("this is not a file's path here (" + e.getReason() + "); rename it");
        } catch (IOException e) {
            throw path.fault(String.valueOf(e.getMessage()));
        }
    }

    private static byte[] fromDisk(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(
                    "there is no file " + file + "; check its path, which in a file counts from that file's folder");
        }
        if (Files.size(file) > Limits.FILE_BYTES) {
            throw new IOException(file + " is over the limit of 64 MB; use a smaller one");
        }
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read; check its permissions", e);
        }
    }
}
