package dev.wits.workspace.names;

import dev.wits.program.text.Markup;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.XmlStyle;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value or a text with its entities resolved, which knows where each of its characters is written in the file. */
public final class SourceText {
    private static final String CDATA = "<![CDATA[";
    private static final Map<String, String> ENTITIES =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");

    private final Element element;
    private final String xml;
    private final @Nullable Attribute attribute;
    private final StringBuilder text = new StringBuilder();
    private final BitSet verbatim = new BitSet();
    private final int[] starts;
    private final int[] ends;

    private SourceText(Element element, @Nullable Attribute attribute, int length) {
        this.element = element;
        this.xml = element.source().text();
        this.attribute = attribute;
        this.starts = new int[length];
        this.ends = new int[length];
    }

    static SourceText valueOf(Element element, Attribute attribute) {
        SourceText passage = new SourceText(element, attribute, attribute.valueEnd() - attribute.valueStart());
        passage.read(attribute.valueStart(), attribute.valueEnd());
        return passage;
    }

    static SourceText nameOf(Element element, Attribute attribute) {
        SourceText passage = new SourceText(element, attribute, attribute.name().length());
        passage.readVerbatim(
                attribute.start(), attribute.start() + attribute.name().length());
        return passage;
    }

    static SourceText tagOf(Element element) {
        SourceText passage = new SourceText(element, null, element.tag().length());
        int end = element.start() + 1 + XmlStyle.writtenTag(element).length();
        passage.readVerbatim(end - element.tag().length(), end);
        return passage;
    }

    /** Returns the text directly inside an element. */
    static SourceText textOf(Element element) {
        SourceText passage = new SourceText(element, null, element.contentEnd() - element.contentStart());
        int from = element.contentStart();
        for (Element child : element.children()) {
            passage.read(from, child.start());
            from = child.end();
        }
        passage.read(from, element.contentEnd());
        return passage;
    }

    private void read(int from, int to) {
        int at = from;
        while (at < to) {
            if (xml.startsWith(CDATA, at)) {
                int close = xml.indexOf("]]>", at);
                readVerbatim(at + CDATA.length(), close);
                at = close + 3;
            } else if (xml.startsWith("<!--", at)) {
                at = xml.indexOf("-->", at + 4) + 3;
            } else if (xml.startsWith("<?", at)) {
                at = xml.indexOf("?>", at) + 2;
            } else if (xml.charAt(at) == '&') {
                int end = xml.indexOf(';', at) + 1;
                for (char character : resolve(xml.substring(at + 1, end - 1)).toCharArray()) {
                    add(character, at, end);
                }
                at = end;
            } else {
                add(xml.charAt(at), at, at + 1);
                at++;
            }
        }
    }

    private void readVerbatim(int from, int to) {
        verbatim.set(text.length(), text.length() + to - from);
        for (int at = from; at < to; at++) {
            add(xml.charAt(at), at, at + 1);
        }
    }

    private static String resolve(String entity) {
        if (!entity.startsWith("#")) {
            return ENTITIES.getOrDefault(entity, "?");
        }
        boolean hex = entity.startsWith("#x");
        return Character.toString(Integer.parseInt(entity.substring(hex ? 2 : 1), hex ? 16 : 10));
    }

    private void add(char character, int start, int end) {
        starts[text.length()] = start;
        ends[text.length()] = end;
        text.append(character);
    }

    Element element() {
        return element;
    }

    /** Returns the attribute that it is the name or the value of. */
    public Optional<Attribute> attribute() {
        return Optional.ofNullable(attribute);
    }

    public String text() {
        return text.toString();
    }

    /** Returns where a character is written in the file. */
    int offsetOf(int index) {
        return starts[index];
    }

    /** Returns whether a character stands where entities mean nothing: in CDATA, or in an attribute's name. */
    public boolean isVerbatim(int index) {
        return verbatim.get(index);
    }

    /** Returns whether a stretch is written in one piece, with no comment or CDATA mark in the middle of it. */
    public boolean isUnbroken(int from, int to) {
        return IntStream.range(from + 1, to).allMatch(index -> starts[index] <= ends[index - 1]);
    }

    /** Returns the change to the file that puts plain text in the place of a stretch, which is not empty. */
    public Patch replace(int from, int to, String plain) {
        String spelt = plain;
        if (!isVerbatim(from)) {
            spelt = attribute == null ? Markup.text(plain) : Markup.attribute(plain, XmlStyle.quoteOf(attribute));
        }
        return new Patch(starts[from], ends[to - 1], spelt);
    }
}
