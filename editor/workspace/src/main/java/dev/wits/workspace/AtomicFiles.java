package dev.wits.workspace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.UUID;

/** Replaces a file whole or not at all. */
public final class AtomicFiles {
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

    private AtomicFiles() {}

    /** Writes a file, and the folders that lead to it. */
    public static void writeWithFolders(Path path, byte[] bytes) throws IOException {
        Path absolute = path.toAbsolutePath();
        Files.createDirectories(requireNonNull(absolute.getParent()));
        write(absolute, bytes);
    }

    static void write(Path path, byte[] bytes) throws IOException {
        boolean exists = Files.exists(path);
        if (exists && !Files.isRegularFile(path)) {
            // A device or a pipe must not be replaced.
            Files.write(path, bytes);
            return;
        }
        // A rename would replace a symbolic link itself, and would pay no heed to a read-only file.
        Path target = exists ? path.toRealPath() : path;
        if (exists && isReadOnly(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path draft = target.resolveSibling(".wits-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer buffer = ByteBuffer.wrap(bytes);
                while (buffer.hasRemaining()) {
                    channel.write(buffer);
                }
                channel.force(true);
            }
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        sweepBeside(draft);
    }

    /** Deletes the drafts that were left when a program was killed. A recent one may be another program's, at work. */
    private static void sweepBeside(Path draft) {
        long longAgo = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
        try (DirectoryStream<Path> drafts =
                Files.newDirectoryStream(requireNonNull(draft.toAbsolutePath().getParent()), ".wits-*.tmp")) {
            for (Path other : drafts) {
                if (Files.getLastModifiedTime(other).toMillis() < longAgo) {
                    Files.delete(other);
                }
            }
        } catch (IOException | DirectoryIteratorException notOurs) {
            // The file itself is saved, and a hidden draft does no harm.
        }
    }

    /** An administrator may write to anything, but a file that version control has locked is still meant to be left. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE));
    }
}
