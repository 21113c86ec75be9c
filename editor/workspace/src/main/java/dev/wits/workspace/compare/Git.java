package dev.wits.workspace.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The git command, run in one folder. */
public record Git(Path folder) {
    private static final String OUTSIDE = "This project is not in a git repository, or has not been committed yet.";

    /** Runs it, and returns its output, or nothing if it fails. It throws if there is no git. */
    public Optional<byte[]> run(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toAbsolutePath().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        try (InputStream out = process.getInputStream()) {
            byte[] output = out.readAllBytes();
            return process.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
        }
    }

    /** Runs it as {@link #run} does, and returns its output without the line's end. */
    public Optional<String> line(String... arguments) throws IOException {
        return run(arguments).map(output -> new String(output, UTF_8).replaceFirst("\r?\n\\z", ""));
    }

    /**
     * Returns a project's behaviour files as they were last committed.
     *
     * @param project its folder, or its one file
     * @throws IOException with a sentence for a designer
     */
    public static List<Document> committed(Path project) throws IOException {
        Path absolute = project.toAbsolutePath();
        boolean isFolder = Files.isDirectory(absolute);
        Git git = new Git(isFolder ? absolute : requireNonNull(absolute.getParent()));
        List<Document> files = new ArrayList<>();
        for (String name : git.namesInHead()) {
            boolean isHidden = name.startsWith(".") || name.contains("/.");
            boolean isWanted = isFolder
                    ? !isHidden && name.toLowerCase(Locale.ROOT).endsWith(ProjectFiles.EXTENSION)
                    : name.equals(String.valueOf(absolute.getFileName()));
            if (isWanted) {
                byte[] content = git.run("cat-file", "blob", "HEAD:./" + name)
                        .orElseThrow(() -> new IOException("Git could not read " + name + "."));
                files.add(Document.read(name, content));
            }
        }
        return files;
    }

    private List<String> namesInHead() throws IOException {
        Optional<byte[]> listing;
        try {
            listing = run("ls-tree", "-r", "-z", "--name-only", "HEAD");
        } catch (IOException noGit) {
            throw new IOException("Git is not installed, or is not on the PATH.", noGit);
        }
        return Pattern.compile("\0")
                .splitAsStream(new String(listing.orElseThrow(() -> new IOException(OUTSIDE)), UTF_8))
                .toList();
    }
}
