package dev.wits.workspace;

import dev.wits.protocol.Threads;
import dev.wits.schema.xml.Document;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** One editor's copy of its unsaved edits, locked by whoever holds this. */
public final class Backup implements AutoCloseable {
    private static final String FORMAT = "Wits unsaved edits 1";
    private static final String EXTENSION = ".edits";

    /** Merely closing a second channel to a file would release this process's lock on it. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel lock;

    private Backup(Path file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    static Backup start(Path folder) throws IOException {
        Files.createDirectories(folder);
        Path file = folder.resolve(UUID.randomUUID() + EXTENSION);
        return claim(file).orElseThrow(() -> new IOException(file + " cannot be locked"));
    }

    static List<Backup> claimAll(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(EXTENSION))
                    .flatMap(file -> claim(file).stream())
                    .sorted(Comparator.comparing(Backup::written).reversed())
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }

    private static Optional<Backup> claim(Path file) {
        if (!HELD_HERE.add(file)) {
            return Optional.empty();
        }
        try {
            Backup backup = new Backup(
                    file, FileChannel.open(lockOf(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (backup.tryLock()) {
                return Optional.of(backup);
            }
            backup.close();
        } catch (IOException unwritable) {
            HELD_HERE.remove(file);
        }
        return Optional.empty();
    }

    private boolean tryLock() {
        try {
            return lock.tryLock() != null;
        } catch (IOException noLocksOnThisDisk) {
            // Offering a living editor's work does less harm than keeping no copy at all.
            return true;
        }
    }

    private static Path lockOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".lock");
    }

    public Instant written() {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    void write(List<UnsavedEdits> edits) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeUTF(FORMAT);
            out.writeInt(edits.size());
            for (UnsavedEdits unsaved : edits) {
                out.writeUTF(unsaved.file());
                writeDocument(out, unsaved.saved());
                writeDocument(out, unsaved.edited());
                out.writeBoolean(unsaved.wasOnDisk());
                out.writeBoolean(unsaved.isAttached());
            }
        }
        AtomicFiles.write(file, bytes.toByteArray());
    }

    private static void writeDocument(DataOutputStream out, Document document) throws IOException {
        byte[] bytes = document.bytes();
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Returns the edits, or nothing if the copy is damaged or another version of Wits wrote it. */
    public Optional<List<UnsavedEdits>> read() {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            if (!in.readUTF().equals(FORMAT)) {
                return Optional.empty();
            }
            List<UnsavedEdits> edits = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                String name = in.readUTF();
                edits.add(new UnsavedEdits(
                        readDocument(in, name), readDocument(in, name), in.readBoolean(), in.readBoolean()));
            }
            return Optional.of(edits);
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** One that is cut short is noticed by whatever is read after it. */
    private static Document readDocument(DataInputStream in, String name) throws IOException {
        int length = in.readInt();
        if (length < 0) {
            throw new StreamCorruptedException();
        }
        return Document.read(name, in.readNBytes(length));
    }

    /** Throws the copy away. One that cannot be deleted is only offered again. */
    public void delete() {
        boolean gone = file.toFile().delete() || !Files.exists(file);
        close();
        if (gone) {
            boolean unused = lockOf(file).toFile().delete();
        }
    }

    /** Leaves the copy for the next editor that opens the project. */
    @Override
    public void close() {
        Threads.close(lock);
        HELD_HERE.remove(file);
    }
}
