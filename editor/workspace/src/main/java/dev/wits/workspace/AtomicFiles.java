package dev.wits.workspace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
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
import java.util.LinkedHashMap;
import java.util.Map;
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
        writeAll(Map.of(path, bytes));
    }

    /**
     * Writes several regular files. None is replaced until all are on the disk, so one that is read-only, or a disk that is
     * full, leaves them all as they were.
     */
    public static void writeAll(Map<Path, byte[]> files) throws IOException {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                // A rename would replace a symbolic link itself.
                Path target = Files.exists(file.getKey()) ? file.getKey().toRealPath() : file.getKey();
                Path draft = target.resolveSibling(".wits-" + UUID.randomUUID() + ".tmp");
                drafts.put(draft, target);
                writeDraft(draft, target, file.getValue());
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            for (Path draft : drafts.keySet()) {
                Files.deleteIfExists(draft);
            }
        }
        drafts.keySet().stream()
                .map(draft -> requireNonNull(draft.toAbsolutePath().getParent()))
                .distinct()
                .forEach(AtomicFiles::sweep);
    }

    private static void writeDraft(Path draft, Path target, byte[] bytes) throws IOException {
        boolean exists = Files.exists(target);
        // A rename would pay no heed to a read-only file.
        if (exists && isReadOnly(target)) {
            throw new AccessDeniedException(target.toString());
        }
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Channels.newOutputStream(channel).write(bytes);
            channel.force(true);
        }
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
    }

    /** Deletes the drafts that were left when a program was killed. A recent one may be another program's, at work. */
    private static void sweep(Path folder) {
        long longAgo = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".wits-*.tmp")) {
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
