package dev.wits.editor.debug.recording;

import static java.util.Objects.requireNonNull;

import dev.wits.protocol.history.LoadedSources;
import dev.wits.protocol.message.SourceFile;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.FreshNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The files that a game ran, written to a temporary folder so that they can be opened as a project.
 *
 * @param written what each file was given
 */
public record RecordedProjectCopy(RecordingPosition viewing, Path folder, Map<Path, String> written, Document palette) {
    /** Writes the files of a place. Their names come from a recording, so only the plain end of each is used. */
    public static RecordedProjectCopy of(RecordingPosition viewing) throws IOException {
        LoadedSources version = viewing.version();
        String game = viewing.footage().history().game();
        Path folder =
                Files.createDirectory(Files.createTempDirectory("wits-copy").resolve(plain(game) + " (copy)"));
        Map<Path, String> written = new LinkedHashMap<>();
        for (SourceFile file : version.sources().files()) {
            String stem = plain(file.name().replaceAll(".*[/\\\\]", "").replace(ProjectFiles.EXTENSION, ""));
            String free =
                    FreshNames.like(stem, "-", name -> !Files.exists(folder.resolve(name + ProjectFiles.EXTENSION)));
            Path path = folder.resolve(free + ProjectFiles.EXTENSION);
            Files.write(path, bytesOf(file));
            written.put(path, file.text());
        }
        return new RecordedProjectCopy(
                viewing, folder, written, version.sources().palette().read());
    }

    /** A text may declare an encoding other than UTF-8, which a byte-order mark then overrules. */
    private static byte[] bytesOf(SourceFile file) {
        byte[] plain = Encoding.UTF_8.encode(file.text());
        return Document.encodingOf(plain).equals(Encoding.UTF_8)
                ? plain
                : new Encoding(StandardCharsets.UTF_8, true).encode(file.text());
    }

    /** Returns a name that is safe for a file on every system. */
    static String plain(String name) {
        String safe = name.replaceAll("[^A-Za-z0-9_-]+", "-").replaceAll("^-|-$", "");
        return safe.isEmpty() ? "game" : safe.substring(0, Math.min(safe.length(), 60));
    }

    /** Deletes the folder, unless someone has saved work in it. */
    public void discard() {
        try {
            try (Stream<Path> files = Files.list(folder)) {
                if (!files.allMatch(file -> ProjectFiles.readFile(file).text().equals(written.get(file)))) {
                    return;
                }
            }
            for (Path file : written.keySet()) {
                Files.deleteIfExists(file);
            }
            Files.delete(folder);
            Files.delete(requireNonNull(folder.getParent()));
        } catch (IOException leftToTheSystem) {
            // It is in the temporary folder, which is cleared in time.
        }
    }
}
