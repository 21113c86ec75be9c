package dev.wits.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.level.model.LevelException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads a level's files from a bundle, or from the disk if they came in none. A bundle has no folders to search for a
 * map's project, so an entry beside the map holds the path from there to it.
 */
public record BundleLevelFiles(Function<Path, Optional<byte[]>> bundled) implements LevelReader.Shelf {
    private static final String CLASSES_ENTRY = ".classes";

    /** Adds the entries that a bundle needs for a level, by their paths from a folder. */
    public static void enclose(Path level, Path folder, Map<String, byte[]> entries)
            throws IOException, LevelException {
        DiskLevelFiles disk = new DiskLevelFiles(folder);
        // Reading a level is how one learns which other files it needs.
        LevelReader.read(level, new LevelReader.Shelf() {
            @Override
            public byte[] read(Path file) throws IOException {
                byte[] bytes = disk.read(file);
                entries.put(portable(file), bytes);
                return bytes;
            }

            @Override
            public List<Path> classFilesOf(Path map) {
                List<Path> found = disk.classFilesOf(map);
                if (!found.isEmpty()) {
                    Path fromMap = folder.resolve(map)
                            .resolveSibling("")
                            .normalize()
                            .relativize(folder.resolve(found.get(0)).normalize());
                    entries.put(portable(map) + CLASSES_ENTRY, portable(fromMap).getBytes(UTF_8));
                }
                return found;
            }
        });
    }

    private static String portable(Path file) {
        return file.toString().replace('\\', '/');
    }

    @Override
    public byte[] read(Path file) throws IOException {
        Optional<byte[]> bytes = bundled.apply(file);
        return bytes.isPresent() ? bytes.get() : LevelReader.DISK.read(file);
    }

    @Override
    public List<Path> classFilesOf(Path map) {
        if (bundled.apply(map).isEmpty()) {
            return LevelReader.DISK.classFilesOf(map);
        }
        Path entry = Path.of(map + CLASSES_ENTRY);
        try {
            return bundled.apply(entry).stream()
                    .map(path -> map.resolveSibling(new String(path, UTF_8)).normalize())
                    .toList();
        } catch (InvalidPathException damaged) {
            // Reading the entry as if it were the project gives an error that names it.
            return List.of(entry);
        }
    }
}
