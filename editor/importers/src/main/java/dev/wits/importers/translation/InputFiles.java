package dev.wits.importers.translation;

import dev.wits.program.text.Limits;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Document;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the files of one import. It counts their nodes from the text, before parsing can take all the memory. */
public final class InputFiles {
    static final int MOST_NODES = 250_000;

    private static final Pattern XML_ELEMENT_OR_COMMENT = Pattern.compile("<(?![/?])");
    private static final Pattern JSON_NAME = Pattern.compile("\"name\"");

    /** JSON that has few names can still be large, so sixteen values count as a node too. */
    private static final Pattern JSON_VALUES = Pattern.compile("\\G(?:[^,]*+,){16}");

    private static final Pattern TASK_OR_GUARD = Pattern.compile("(?:^|[\\r\\n)])[^\\S\\r\\n]*+[^\\s)]");

    private final Map<Path, Document> files = new HashMap<>();
    private long bytes;
    private int nodes;

    /** Reads a file once, however it is reached. It throws {@link ImportStopped} if that is too large, empty or not text. */
    public Document read(Path file) {
        return files.computeIfAbsent(ProjectFiles.realPath(file), unused -> ProjectFiles.readFile(file, this::parse));
    }

    /** Reads a file that another includes, if it is a plain file. */
    public Optional<Document> included(Path folder, String name) {
        try {
            Path path = folder.resolve(name.replace('\\', '/')).normalize();
            return Optional.of(path).filter(Files::isRegularFile).map(this::read);
        } catch (InvalidPathException notAFile) {
            return Optional.empty();
        }
    }

    /** Reads a file's bytes, within the same limits. */
    public Document parse(String name, byte[] content) {
        if (content.length <= Limits.FILE_BYTES) {
            bytes += content.length;
            if (bytes > Limits.FILE_BYTES) {
                throw ImportStopped.pastLimit(new Source(name, "").at(0), "with this file there are more than 64 MB");
            }
            countNodes(name, Encoding.of(content).decode(content));
        }
        Document file = Document.read(name, content);
        if (file.encodingProblem().isPresent()) {
            throw new ImportStopped(file.encodingProblem().get());
        }
        if (file.text().isBlank() && content.length <= Limits.FILE_BYTES) {
            throw new ImportStopped(file.source().at(0).error("the file is empty; there is nothing to import"));
        }
        return file;
    }

    private void countNodes(String name, String text) {
        int first =
                text.chars().filter(character -> character > ' ').findFirst().orElse(' ');
        List<Pattern> measures = switch (first) {
            case '<' -> List.of(XML_ELEMENT_OR_COMMENT);
            case '{', '[' -> List.of(JSON_NAME, JSON_VALUES);
            default -> List.of(TASK_OR_GUARD);
        };
        int before = nodes;
        for (Pattern measure : measures) {
            Matcher node = measure.matcher(text);
            for (int count = before + 1; node.find(); count++) {
                nodes = Math.max(nodes, count);
                if (nodes > MOST_NODES) {
                    Source start = new Source(name, text.substring(0, node.end()));
                    throw ImportStopped.pastLimit(
                            start.at(node.end() - 1), "from here on there are more than 250,000 nodes");
                }
            }
        }
    }

    /** Returns a file's name without its folder and its extensions. */
    public static String stem(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return name.contains(".") ? name.substring(0, name.indexOf('.')).strip() : name.strip();
    }
}
