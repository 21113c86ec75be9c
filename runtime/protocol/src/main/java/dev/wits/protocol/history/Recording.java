package dev.wits.protocol.history;

import static java.util.Objects.requireNonNull;

import dev.wits.protocol.BadMessage;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.message.Report;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/**
 * A history that has been read from a file. The file is the protocol's reports, from the welcome on, in a gzip stream.
 *
 * @param damage what was wrong with its end, as a sentence, or ""
 */
public record Recording(GameHistory history, String damage) {
    public static final String EXTENSION = ".witsrec";

    /**
     * Reads a file up to where it ends, or is damaged.
     *
     * @throws IOException with words for the user, if it holds not even one frame, or unpacks past the limit
     */
    public static Recording read(Path file) throws IOException {
        GameHistory history = new GameHistory();
        String damage = "";
        try (InputStream raw = open(file)) {
            if (CompressionLimit.isPastLimit(file)) {
                throw new IOException(file + " unpacks to more than " + CompressionLimit.LIMIT
                        + ", which is the limit for a recording. Record again.");
            }
            InputStream in = begin(raw, file, history);
            try {
                while (hasMore(in)) {
                    MessageCodec.REPORTS.read(in).ifPresent(history::add);
                }
            } catch (IOException broken) {
                damage = "It is " + (broken instanceof EOFException ? "cut short" : "damaged")
                        + (history.isEmpty()
                                ? ""
                                : " after tick " + history.latest().tick()) + "."
                        + (broken instanceof BadMessage ? " " + broken.getMessage() : "");
            }
        }
        if (history.isEmpty()) {
            throw new IOException((file + " holds no tick. " + damage).strip() + " Record again.");
        }
        return new Recording(history, (damage + " " + history.trouble()).strip());
    }

    private static InputStream open(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("There is no file " + file + ". Check the path.");
        }
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read. Check its permissions.", e);
        }
    }

    private static InputStream begin(InputStream raw, Path file, GameHistory history) throws IOException {
        InputStream in;
        Optional<Report> first;
        String notOne =
                file + " is not a Wits recording. Make one with 'wits run --record', or from the editor's timeline.";
        try {
            in = new BufferedInputStream(new GZIPInputStream(raw));
            first = MessageCodec.REPORTS.read(in);
        } catch (IOException e) {
            throw new IOException(notOne, e);
        }
        if (!(first.orElse(null) instanceof Report.Welcome welcome)) {
            throw new IOException(notOne);
        }
        if (welcome.version() != MessageCodec.VERSION) {
            throw new IOException(file + " is in version " + welcome.version() + ", and this release reads version "
                    + MessageCodec.VERSION + ". Open it with a newer Wits.");
        }
        history.add(welcome);
        return in;
    }

    private static boolean hasMore(InputStream in) throws IOException {
        in.mark(1);
        boolean more = in.read() >= 0;
        in.reset();
        return more;
    }

    /** Saves all that a history still has. If that fails, whatever file was there stays as it was. */
    public static void write(GameHistory history, Path file) throws IOException {
        Path folder =
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        Path draft = folder.resolve(
                "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            try (OutputStream out = create(draft)) {
                for (Iterator<Report> each = history.replay().iterator(); each.hasNext(); ) {
                    MessageCodec.REPORTS.writeReadable(out, each.next());
                }
            } catch (UncheckedIOException dropped) {
                throw dropped.getCause();
            }
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Starts a file for reports. All that has been flushed can be read, even if the stream is never closed. */
    public static OutputStream create(Path file) throws IOException {
        return CompressionLimit.withinLimit(new BufferedOutputStream(Files.newOutputStream(file)));
    }
}
