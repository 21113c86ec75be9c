package dev.wits.protocol.store;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.wits.protocol.Threads;
import java.io.EOFException;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A temporary file that only its owner can read, made on first use. The system deletes it when the process ends, however
 * that happens. Windows and background tasks share a history, so the file is closed when none of them holds it any more.
 */
public class SpillFile {
    /** What is left of a disk for everything else, such as the user's own files. */
    private static final long RESERVE = 1L << 30;

    private static final Cleaner CLEANER = Cleaner.create();
    private static final AtomicInteger OPEN_FILES = new AtomicInteger();

    private final Path folder;

    /** A plain channel would close for good if a thread were interrupted while reading it. */
    private @Nullable AsynchronousFileChannel channel;

    public SpillFile(Path folder) {
        this.folder = folder;
    }

    Path folder() {
        return folder;
    }

    /** Returns by how many bytes the file may still grow. */
    protected long room() throws IOException {
        // A folder's space is 0 where the system does not know it, and then only a failed write tells.
        boolean isKnown = folder.toFile().getTotalSpace() > 0;
        return isKnown ? folder.toFile().getUsableSpace() - RESERVE : Long.MAX_VALUE;
    }

    void write(long position, byte[] bytes) throws IOException {
        AsynchronousFileChannel file = open();
        if (position + bytes.length > file.size() && room() < bytes.length) {
            throw new IOException("the disk is nearly full");
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            await(file.write(buffer, position + buffer.position()));
        }
    }

    /** Fills what remains of a buffer. */
    void read(long position, ByteBuffer into) throws IOException {
        long start = position - into.position();
        while (into.hasRemaining()) {
            if (await(open().read(into, start + into.position())) < 0) {
                throw new EOFException("its file has been cut short");
            }
        }
    }

    private AsynchronousFileChannel open() throws IOException {
        if (channel == null) {
            if (OPEN_FILES.get() > 0) {
                // An earlier game's history may hold gigabytes of disk until it is collected.
                System.gc();
            }
            Path file = Files.createTempFile(Files.createDirectories(folder), "history-", ".tmp");
            AsynchronousFileChannel opened = AsynchronousFileChannel.open(file, READ, WRITE, DELETE_ON_CLOSE);
            OPEN_FILES.incrementAndGet();
            CLEANER.register(this, () -> {
                Threads.close(opened);
                OPEN_FILES.decrementAndGet();
            });
            channel = opened;
        }
        return channel;
    }

    private int await(Future<Integer> transfer) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return transfer.get();
                } catch (InterruptedException later) {
                    interrupted = true;
                }
            }
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed);
        } finally {
            Reference.reachabilityFence(this);
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
