package dev.wits.workspace.export;

import static java.util.Objects.requireNonNull;

import dev.wits.protocol.Wire;
import dev.wits.protocol.message.Report;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Encoding;
import dev.wits.workspace.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/**
 * The kinds of file that Wits makes from a project. One replaces only an earlier file of its own kind, or an empty one.
 * The file's content tells, so no link or other spelling of a path can get round that.
 */
@SuppressWarnings("ImmutableEnumChecker") // A recogniser has no state.
public enum OutputKind {
    BUNDLE("a bundle", startsWith("\\s*\\{\\s*\"bundle\"\\s*:")),
    KEYS("a class of keys from Wits", startsWith("(?s).*" + Pattern.quote(JavaKeys.MARK))),
    JUNIT("a JUnit report", startsWith("(<\\?xml[^>]*>)?\\s*<testsuites?[\\s>/]")),
    COVERAGE("a coverage page", startsWith("(?s)<!DOCTYPE html>.*<title>Coverage of ")),
    SVG("a picture from Wits", startsWith("<\\?xml[^>]*>\\s*<svg xmlns=\"[^\"]*\" width=\"[\\d.]+\" height=")),
    PNG("a PNG picture", startsWith(".PNG\r\n")),
    RECORDING("a recording", OutputKind::isRecording);

    private static final int HEAD_BYTES = 4096;

    private final String description;
    private final Recogniser recogniser;

    private interface Recogniser {
        boolean recognises(InputStream content) throws IOException;
    }

    OutputKind(String description, Recogniser recogniser) {
        this.description = description;
        this.recogniser = recogniser;
    }

    private static Recogniser startsWith(String regex) {
        return content -> {
            byte[] head = content.readNBytes(HEAD_BYTES);
            return Pattern.compile(regex)
                    .matcher(Encoding.of(head).decode(head))
                    .lookingAt();
        };
    }

    private static boolean isRecording(InputStream content) throws IOException {
        try (InputStream reports = new GZIPInputStream(content)) {
            return Wire.REPORTS.read(reports).orElse(null) instanceof Report.Welcome;
        }
    }

    /** Returns why this must not be written to a path, with the remedy, or nothing if it may. */
    public Optional<String> objectionTo(Path path) {
        Path file = resolve(path);
        if (Files.isDirectory(file)) {
            return Optional.of(path + " is a folder; name a file");
        }
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(ProjectFiles.EXTENSION)) {
            return Optional.of(path + " names a behaviour file; name another file");
        }
        // A device or a pipe has no content to lose.
        if (!Files.isRegularFile(file) || file.toFile().length() == 0 || isKindOf(file)) {
            return Optional.empty();
        }
        return Optional.of(path + " exists and is not " + description
                + ", so it is left alone; name another file, or delete it first");
    }

    private boolean isKindOf(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            return recogniser.recognises(content);
        } catch (IOException somethingElse) {
            return false;
        }
    }

    /**
     * Writes a file of this kind, whole or not at all, and the folders that lead to it.
     *
     * @throws IOException also if there is an {@link #objectionTo} it
     */
    public void write(Path path, byte[] bytes) throws IOException {
        check(path);
        AtomicFiles.writeWithFolders(resolve(path), bytes);
    }

    /** Throws any {@link #objectionTo} a path. */
    public void check(Path path) throws IOException {
        Optional<String> objection = objectionTo(path);
        if (objection.isPresent()) {
            throw new IOException(objection.get());
        }
    }

    /** Returns whether two paths lead to one file, which need not exist. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(resolve(one), resolve(other));
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    /** Follows links, and takes out each "..", even after a folder that has yet to be made. */
    private static Path resolve(Path path) {
        Path absolute = path.toAbsolutePath();
        Path resolved = requireNonNull(absolute.getRoot());
        for (Path name : absolute) {
            try {
                resolved = resolved.resolve(name).toRealPath();
            } catch (IOException missing) {
                resolved = resolved.resolve(name).normalize();
            }
        }
        return resolved;
    }
}
