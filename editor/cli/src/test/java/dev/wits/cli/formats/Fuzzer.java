package dev.wits.cli.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What Jazzer calls, through {@code editor/fuzz}. The property {@code wits.fuzz} names the {@link Subject}. */
public final class Fuzzer {
    private static final Subject SUBJECT =
            Subject.valueOf(System.getProperty("wits.fuzz").toUpperCase(Locale.ROOT));

    private Fuzzer() {}

    /** Writes the seeds to a folder. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        List<byte[]> seeds = SUBJECT.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        SUBJECT.read(input);
    }
}
