package dev.wits.runtime.link;

import dev.wits.program.text.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file, a folder or the content of a stream that a game has asked to load.
 *
 * @param folder null unless it is one
 */
public record LoadSource(String name, @Nullable Path folder, Content content) {
    /** Gives the bytes of a file as they are now, and at most one more than the limit on its size. */
    public interface Content {
        byte[] read() throws IOException;
    }

    public static LoadSource of(Path path) {
        return new LoadSource(path.toString(), Files.isDirectory(path) ? path : null, () -> {
            try (InputStream in = Files.newInputStream(path)) {
                return readToTheLimit(in);
            }
        });
    }

    /** Reads a stream at once. A failure is reported when the content is read. */
    public static LoadSource of(String name, InputStream in) {
        try {
            byte[] bytes = readToTheLimit(in);
            return new LoadSource(name, null, () -> bytes);
        } catch (IOException failure) {
            return new LoadSource(name, null, () -> {
                throw failure;
            });
        }
    }

    private static byte[] readToTheLimit(InputStream in) throws IOException {
        return in.readNBytes(Limits.FILE_BYTES + 1);
    }
}
