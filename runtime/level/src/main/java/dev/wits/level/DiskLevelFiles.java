package dev.wits.level;

import dev.wits.program.text.Limits;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a level's files from the disk. Their paths count from a folder. */
public record DiskLevelFiles(Path folder) implements LevelReader.Shelf {
    @Override
    public byte[] read(Path name) throws IOException {
        Path file = folder.resolve(name);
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

    /** A map does not name its project, so this takes the nearest one in its folder or above. */
    @Override
    public List<Path> classFilesOf(Path map) {
        List<Path> projects = nearest(map, "[!.]*.tiled-project");
        return projects.isEmpty() ? nearest(map, "objecttypes.{xml,json}") : projects;
    }

    private List<Path> nearest(Path map, String glob) {
        Path start = folder.resolve(map).toAbsolutePath().normalize().resolveSibling("");
        for (Path above = start; above != null; above = above.getParent()) {
            List<Path> found = filesIn(above, glob);
            if (!found.isEmpty()) {
                return found.stream()
                        .map(file -> map.resolveSibling(start.relativize(file)).normalize())
                        .sorted()
                        .toList();
            }
        }
        return List.of();
    }

    private static List<Path> filesIn(Path directory, String glob) {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, glob)) {
            files.forEach(found::add);
        } catch (IOException | DirectoryIteratorException notOursToList) {
            return List.of();
        }
        return found.stream().filter(Files::isRegularFile).toList();
    }
}
