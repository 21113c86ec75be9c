package dev.wits.protocol.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.message.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingLimitsTest {
    private static final int MEGABYTE = 1 << 20;

    @TempDir
    Path folder;

    @Test
    void aRecordingThatUnpacksTooFarIsRefused() throws IOException {
        Path file = withSpaces(1000);

        assertThatIOException()
                .isThrownBy(() -> Recording.read(file))
                .withMessageContaining("unpacks to more than 256 MB plus 200 times its size, which is the limit");
    }

    @Test
    void aRecordingIsReadUpToAMessageThatIsTooLong() throws IOException {
        assertThat(Recording.read(withSpaces(65)).damage())
                .isEqualTo("It is damaged after tick 1. A message is longer than the limit of 64 MB.");
    }

    @Test
    void whatPacksVeryWellIsWrittenWithinTheLimit() throws IOException {
        Path file = folder.resolve("same.witsrec");
        byte[] same = new byte[MEGABYTE];
        try (OutputStream out = Recording.create(file)) {
            for (int i = 0; i < 350; i++) {
                out.write(same);
            }
        }

        assertThat(CompressionLimit.isPastLimit(file)).isFalse();
        assertThat(Files.size(file)).isLessThan(5L * MEGABYTE);
    }

    @Test
    void aTextOfMoreThanTwentyMillionCharactersIsRead() throws IOException {
        Report.Log log = log(21_000_000);
        Path file = folder.resolve("long.witsrec");

        Recording.write(historyOf(log, frame(1)), file);

        assertThat(Recording.read(file).history().replay().anyMatch(log::equals))
                .isTrue();
    }

    @Test
    void aMessageThatCouldNotBeReadIsNotWritten() {
        Path file = folder.resolve("longer.witsrec");

        assertThatIOException()
                .isThrownBy(() -> Recording.write(historyOf(log(64 * MEGABYTE), frame(1)), file))
                .withMessageContaining("limit of 64 MB");
        assertThat(folder).isEmptyDirectory();
    }

    /** Writes one tick, followed by a line of so many megabytes. */
    private Path withSpaces(int megabytes) throws IOException {
        Path file = folder.resolve("spaces.witsrec");
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            MessageCodec.REPORTS.write(out, new Report.Welcome(MessageCodec.VERSION, "game", 1));
            MessageCodec.REPORTS.write(out, frame(1));
        }
        Files.write(file, packed.toByteArray());
        packed.reset();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(" ".repeat(MEGABYTE).getBytes(StandardCharsets.UTF_8));
        }
        for (int i = 0; i < megabytes; i++) {
            Files.write(file, packed.toByteArray(), StandardOpenOption.APPEND);
        }
        return file;
    }

    private static GameHistory historyOf(Report... reports) {
        GameHistory history = new GameHistory();
        List.of(reports).forEach(history::add);
        return history;
    }

    private static Report.Frame frame(long tick) {
        return new Report.Frame(tick, tick, null, null, List.of());
    }

    private static Report.Log log(int characters) {
        return new Report.Log(1, 1, "ann", "a".repeat(characters));
    }
}
