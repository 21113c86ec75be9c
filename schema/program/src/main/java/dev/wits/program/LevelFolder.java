package dev.wits.program;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Where a scenario's level is.
 *
 * @param beside the name of the file whose folder the level's path counts from
 * @param enclosed the files that came inside a bundle, by their paths from that folder
 */
public record LevelFolder(String beside, Map<String, byte[]> enclosed) {
    /** Returns the file that a scenario's {@code Level} names. */
    public Path pathOf(String level) {
        return Path.of(beside).resolveSibling(level.replace('\\', '/'));
    }

    /** Returns the content of a file, if it came inside the bundle. */
    public Optional<byte[]> find(Path file) {
        Path folder = pathOf("").toAbsolutePath().normalize();
        Path wanted = file.toAbsolutePath().normalize();
        if (!Objects.equals(folder.getRoot(), wanted.getRoot())) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                        enclosed.get(folder.relativize(wanted).toString().replace('\\', '/')))
                .map(byte[]::clone);
    }
}
