package dev.wits.schema.xml;

import dev.wits.program.LevelFolder;
import dev.wits.program.text.Limits;
import dev.wits.schema.text.BadText;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Source;
import java.nio.charset.CharsetEncoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One XML file: its text, and the elements read from it. A document never changes. An edit splices the text and reads
 * it again, so whatever the edit does not touch is saved byte for byte.
 */
public final class Document {
    private final Source source;
    private final Encoding encoding;
    private final @Nullable Element root;
    private final @Nullable Finding problem;

    /** The bytes as read, kept only when they are not the encoding of any text. */
    private final byte @Nullable [] undecodable;

    private final LevelFolder levels;

    private Document(
            Source source,
            Encoding encoding,
            @Nullable Element root,
            @Nullable Finding problem,
            byte @Nullable [] undecodable,
            @Nullable LevelFolder levels) {
        this.levels = levels != null ? levels : new LevelFolder(source.name(), Map.of());
        this.source = source;
        this.encoding = encoding;
        this.root = root;
        this.problem = problem;
        this.undecodable = undecodable;
    }

    /** Reads a file's bytes. What is wrong with them becomes {@link #problem()}. */
    public static Document read(String name, byte[] bytes) {
        if (bytes.length > Limits.FILE_BYTES) {
            return unreadable(name, "the file is larger than 64 MB, which is the limit; split it into several");
        }
        Encoding encoding = encodingOf(bytes);
        Source source = new Source(name, encoding.decode(bytes));
        return encoding.check(bytes, source)
                .map(problem -> new Document(source, encoding, null, problem, bytes.clone(), null))
                .orElseGet(() -> parse(source, encoding));
    }

    /** Returns a file's encoding. A byte-order mark outranks an XML declaration, which text editors leave stale. */
    public static Encoding encodingOf(byte[] bytes) {
        Encoding byMark = Encoding.of(bytes);
        try {
            return byMark.marked() ? byMark : new Encoding(ElementReader.charsetOf(bytes), false);
        } catch (NoClassDefFoundError leftOut) {
            // A game without the XML library still reads levels that are not XML.
            return byMark;
        }
    }

    /** Reads a text that will be saved as UTF-8. */
    public static Document of(String name, String text) {
        return parse(new Source(name, text), Encoding.UTF_8);
    }

    /** Reads a text that Wits has just written. */
    public static Document generated(String name, String text) {
        return bundled(name, text, new LevelFolder(name, Map.of()));
    }

    /** Reads a text that came in a bundle. */
    public static Document bundled(String name, String text, LevelFolder levels) {
        Source source = new Source(name, text);
        try {
            Element root = ElementReader.read(source, XmlParsers.Jdk.FACTORY);
            return new Document(source, Encoding.UTF_8, root, null, null, levels);
        } catch (BadText e) {
            return refused(e.finding());
        }
    }

    /** Stands for a file that has a problem, and no elements. */
    public static Document refused(Finding problem) {
        return new Document(problem.location().source(), Encoding.UTF_8, null, problem, null, null);
    }

    /** Stands for a file that could not be read at all. It has no text, and must not be saved. */
    public static Document unreadable(String name, String why) {
        return refused(new Source(name, "").at(0).error(why));
    }

    private static Document parse(Source source, Encoding encoding) {
        try {
            Element root = ElementReader.read(source, XmlParsers.Woodstox.FACTORY);
            return new Document(source, encoding, root, null, null, null);
        } catch (BadText e) {
            return new Document(source, encoding, null, e.finding(), null, null);
        } catch (NoClassDefFoundError leftOut) {
            return refused(source.at(0)
                    .error("this game has no XML library, so it reads only bundles; load what 'wits export' writes, or"
                            + " add woodstox-core"));
        }
    }

    public String name() {
        return source.name();
    }

    public Source source() {
        return source;
    }

    public String text() {
        return source.text();
    }

    /** Returns the outermost element, or nothing if the file is not well-formed. */
    public Optional<Element> root() {
        return Optional.ofNullable(root);
    }

    /** Returns where the levels that it names are. */
    public LevelFolder levels() {
        return levels;
    }

    /** Returns why there is no {@link #root()}. */
    public Optional<Finding> problem() {
        return Optional.ofNullable(problem);
    }

    /** Returns the problem, if it is that the bytes are not text. {@link #text()} has then lost some of them. */
    public Optional<Finding> encodingProblem() {
        return problem().filter(unused -> undecodable != null);
    }

    /** Returns what to save: the text in the file's own encoding, with its byte-order mark. */
    public byte[] bytes() {
        return undecodable != null ? undecodable.clone() : encoding.encode(text());
    }

    /** Returns the line ending that the file uses, for lines that an edit adds. */
    public String lineEnding() {
        int feed = text().indexOf('\n');
        if (feed < 0) {
            return text().contains("\r") ? "\r" : "\n";
        }
        return text().startsWith("\r", feed - 1) ? "\r\n" : "\n";
    }

    /**
     * Returns the document with a stretch of its text replaced by XML. Characters that the file's encoding lacks are
     * written as character references.
     */
    public Document replace(int start, int end, String xml) {
        CharsetEncoder encoder = encoding.charset().newEncoder();
        StringBuilder edited = new StringBuilder().append(text(), 0, start);
        if (encoder.canEncode(xml)) {
            edited.append(xml);
        } else {
            xml.codePoints()
                    .mapToObj(Character::toString)
                    .forEach(character -> edited.append(
                            encoder.canEncode(character) ? character : "&#" + character.codePointAt(0) + ";"));
        }
        edited.append(text(), end, text().length());
        return parse(new Source(name(), edited.toString()), encoding);
    }

    /** Returns the innermost element that holds an offset. */
    public Optional<Element> elementAt(int offset) {
        return innermost(root().stream().toList(), offset);
    }

    private static Optional<Element> innermost(List<Element> elements, int offset) {
        for (Element element : elements) {
            if (offset >= element.start() && offset < element.end()) {
                return innermost(element.children(), offset).or(() -> Optional.of(element));
            }
        }
        return Optional.empty();
    }

    /** Returns what stands directly inside the outermost element of each file that is well-formed. */
    public static List<Element> definitionsIn(List<Document> files) {
        return files.stream()
                .flatMap(file -> file.root().stream())
                .flatMap(root -> root.children().stream())
                .toList();
    }
}
