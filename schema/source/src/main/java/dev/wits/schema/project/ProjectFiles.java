package dev.wits.schema.project;

import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.bundle.BadBundle;
import dev.wits.program.bundle.BundleReader;
import dev.wits.program.text.Limits;
import dev.wits.program.text.ReadErrors;
import dev.wits.schema.interchange.SourceBundleReader;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Finds and reads the files of a project. What cannot be read becomes a document with a problem. */
public final class ProjectFiles {
    public static final String EXTENSION = ".wits.xml";

    private ProjectFiles() {}

    /** Reads a file, which may be a bundle, or every behaviour file below a folder. Each document is named by its path. */
    public static List<Document> read(Path path) {
        if (!Files.isDirectory(path)) {
            try (InputStream in = Files.newInputStream(path)) {
                return read(path.toString(), in.readNBytes(Limits.FILE_BYTES + 1));
            } catch (IOException e) {
                return List.of(unreadable(path.toString(), e));
            }
        }
        List<Document> files = find(path).stream().map(ProjectFiles::readFile).toList();
        return files.isEmpty()
                ? List.of(Document.unreadable(
                        path.toString(),
                        "this folder has no *" + EXTENSION
                                + " files; give behaviour files that ending, or start a project with 'wits new'"))
                : files;
    }

    /**
     * Lists the behaviour files below a folder, in an order that is the same on every system, and the folders that
     * could not be searched. Hidden files and folders are passed over.
     */
    public static List<Path> find(Path folder) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, collector(folder, found));
        } catch (IOException e) {
            found.add(folder);
        }
        found.sort(Comparator.comparing(path -> path.toString().replace('\\', '/')));
        return found;
    }

    private static SimpleFileVisitor<Path> collector(Path top, List<Path> found) {
        return new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isHidden(folder) && !folder.equals(top)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file) && file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException) && (!isHidden(file) || file.equals(top))) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        };
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    /** Returns whether a path is that of a bundle, which can be run but not edited. */
    public static boolean isBundle(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            return SourceBundleReader.recognises(in.readNBytes(SourceBundleReader.HEAD_BYTES));
        } catch (IOException folderOrUnreadable) {
            return false;
        }
    }

    /** Returns the program of a sound bundle that was exported without its sources, or nothing for any other path. */
    public static Optional<Program> bundleWithoutSources(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            return BundleReader.isCompiled(bytes)
                    ? Optional.of(BundleReader.read(path.toString(), bytes))
                            .filter(bundle -> bundle.sources().isEmpty())
                    : Optional.empty();
        } catch (IOException | BadBundle leftForRead) {
            return Optional.empty();
        }
    }

    /** Reads a file as XML. */
    public static Document readFile(Path file) {
        return readFile(file, Document::read);
    }

    /** Gives a file's name and bytes to a reader: at most one byte more than the limit on a file's size. */
    public static Document readFile(Path file, BiFunction<String, byte[], Document> reader) {
        try (InputStream in = Files.newInputStream(file)) {
            return reader.apply(file.toString(), in.readNBytes(Limits.FILE_BYTES + 1));
        } catch (IOException e) {
            return unreadable(file.toString(), e);
        }
    }

    /** Reads a behaviour file or a bundle from a stream, which it leaves open, no further than the limit on a file's size. */
    public static List<Document> read(String name, InputStream in) {
        try {
            return read(name, in.readNBytes(Limits.FILE_BYTES + 1));
        } catch (IOException e) {
            return List.of(unreadable(name, e));
        }
    }

    /** Reads a behaviour file or a bundle. */
    public static List<Document> read(String name, byte[] bytes) {
        if (BundleReader.isCompiled(bytes)) {
            try {
                return sourcesOf(BundleReader.read(name, bytes));
            } catch (BadBundle bad) {
                Source text = new Source(name, Encoding.of(bytes).decode(bytes));
                Origin at = bad.place();
                return List.of(
                        Document.refused(text.at(at.line(), at.column()).error(String.valueOf(bad.getMessage()))));
            }
        }
        boolean isJson = bytes.length <= Limits.FILE_BYTES && SourceBundleReader.recognises(bytes);
        return List.of(isJson ? SourceBundleReader.read(name, bytes) : Document.read(name, bytes));
    }

    /** Returns the behaviour files that came in a compiled bundle. */
    public static List<Document> sourcesOf(Program bundle) {
        if (bundle.sources().isEmpty() && !bundle.definitions().isEmpty()) {
            return List.of(Document.unreadable(
                    bundle.levels().beside(),
                    "this bundle has no sources, and this needs them; export it without --no-source"));
        }
        return bundle.sources().entrySet().stream()
                .map(file -> Document.bundled(file.getKey(), file.getValue(), bundle.levels()))
                .toList();
    }

    /** Stands for a file that could not be read. */
    public static Document unreadable(String name, IOException failure) {
        return Document.unreadable(name, ReadErrors.explain(failure));
    }

    /** Returns a path with its links followed or, if it is not there, made absolute. */
    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThere) {
            return path.toAbsolutePath().normalize();
        }
    }
}
