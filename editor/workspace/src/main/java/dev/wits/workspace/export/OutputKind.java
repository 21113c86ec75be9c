package dev.wits.workspace.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.wits.protocol.MessageCodec;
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
    JUNIT(
            "a JUnit report from Wits",
            startsWith("<\\?xml[^>]*>\\s*(" + OutputKind.JUNIT_MARK + "|" + OutputKind.UNMARKED_JUNIT + ")")),
    COVERAGE("a coverage page", startsWith("(?s)<!DOCTYPE html>.*<title>Coverage of ")),
    SVG("a picture from Wits", startsWith(OutputKind.SVG_OPENING)),
    PNG("marked as a picture from Wits (older versions left no mark)", OutputKind::isMarkedPng),
    BAKED_LEVEL("a baked level", startsWith("WITSMESH")),
    RECORDING("a recording", OutputKind::isRecording);

    /** What follows the XML declaration of a JUnit report. */
    public static final String JUNIT_MARK = "<!-- Written by wits test -->";

    /** Older reports are known by their exact attributes, in this order. */
    private static final String UNMARKED_JUNIT = """
            <testsuites (tests="\\d+" failures="\\d+" errors="\\d+" time="\\d+\\.\\d{3}")>\\s+\
            <testsuite name="[^"]*" \\2 skipped="0">\\s+\
            (</testsuite>|<testcase name="[^"]*" classname="[^"]*" file="[^"]*" line="\\d+" time=)""";

    /** A title, then the background as a rounded box of radius 0. A drawing program that saves it again writes otherwise. */
    private static final String SVG_OPENING = """
            <\\?xml[^>]*>\\s*<svg xmlns="[^"]*" width="[^"]*" height="[^"]*" viewBox="[^"]*">\\s*\
            <title>[^<]*</title>\\s*<path d="M[^L"]+L([^C"]+)C\\1 \\1 \\1L""";

    /** The signature and the header, then one text chunk, then the pixels. */
    private static final Pattern MARKED_PNG = Pattern.compile("(?s).PNG.{33}tEXtSoftware\0Wits.{8}IDAT");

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

    private static boolean isMarkedPng(InputStream content) throws IOException {
        return MARKED_PNG
                .matcher(new String(content.readNBytes(HEAD_BYTES), ISO_8859_1))
                .lookingAt();
    }

    private static boolean isRecording(InputStream content) throws IOException {
        try (InputStream reports = new GZIPInputStream(content)) {
            return MessageCodec.REPORTS.read(reports).orElse(null) instanceof Report.Welcome;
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
