package dev.wits.importers.translation;

import dev.wits.program.text.Limits;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Document;
import java.nio.file.Path;

/** Adds up the files of one import. It counts their nodes from the text, before parsing can take all the memory. */
public final class InputFiles {
    static final int MOST_NODES = 250_000;
    static final int MOST_PARAMETERS = 5_000_000;

    /** JSON that has few names can still be large, so this many values count as a node too. */
    private static final int VALUES_IN_A_NODE = 16;

    private long bytes;
    private int nodes;

    /** Ends an import that is past a limit. */
    public static final class TooLarge extends RuntimeException {
        public final transient Finding finding;

        public TooLarge(Location where, String excess) {
            this.finding = where.error(excess + ", which is the limit for an import; split it, and import each part");
        }
    }

    /** Reads a file, or throws {@link TooLarge} at the place where the import passes a limit. */
    public Document read(Path file) {
        return ProjectFiles.readFile(file, (name, content) -> {
            if (content.length <= Limits.FILE_BYTES) {
                add(name, content);
            }
            return Document.read(name, content);
        });
    }

    private void add(String name, byte[] content) {
        bytes += content.length;
        if (bytes > Limits.FILE_BYTES) {
            throw new TooLarge(new Source(name, "").at(0), "with this file there are more than 64 MB");
        }
        String text = Encoding.of(content).decode(content);
        int stop = switch (text.chars()
                .filter(character -> character > ' ')
                .findFirst()
                .orElse(' ')) {
            case '<' -> countXml(text);
            case '{', '[' -> countJson(text);
            default -> countLines(text);
        };
        if (nodes > MOST_NODES) {
            throw new TooLarge(
                    new Source(name, text.substring(0, stop)).at(stop),
                    "from here on there are more than 250,000 nodes");
        }
    }

    /** Counts elements and comments. Like the other counts, it returns the offset at which it stopped. */
    private int countXml(String text) {
        for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
            if (!text.startsWith("</", at) && !text.startsWith("<?", at) && ++nodes > MOST_NODES) {
                return at;
            }
        }
        return text.length();
    }

    private int countJson(String text) {
        int before = nodes;
        int names = 0;
        int values = 0;
        boolean inString = false;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character == '\\') {
                at++;
            } else if (character == '"') {
                names += !inString && text.startsWith("\"name\"", at) ? 1 : 0;
                inString = !inString;
            } else if (character == ',' && !inString) {
                values++;
            }
            nodes = before + Math.max(names, values / VALUES_IN_A_NODE);
            if (nodes > MOST_NODES) {
                return at;
            }
        }
        return text.length();
    }

    /** Counts the lines that are not blank, and the guards in brackets before a task. */
    private int countLines(String text) {
        boolean expectsNode = true;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character == '\n' || character == '\r' || character == ')') {
                expectsNode = true;
            } else if (expectsNode && character > ' ') {
                expectsNode = false;
                if (++nodes > MOST_NODES) {
                    return at;
                }
            }
        }
        return text.length();
    }

    /** Returns a file's name without its folder and its extensions. */
    public static String stem(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return name.contains(".") ? name.substring(0, name.indexOf('.')).strip() : name.strip();
    }
}
