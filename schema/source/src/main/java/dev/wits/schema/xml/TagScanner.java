package dev.wits.schema.xml;

import dev.wits.schema.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Walks the tags of a text in step with the XML parser, to find the offsets that the parser does not give. It only
 * ever reads a tag that the parser has accepted, so it checks nothing.
 */
final class TagScanner {
    private final Source source;
    private final String text;
    private int offset;

    TagScanner(Source source) {
        this.source = source;
        this.text = source.text();
    }

    int offset() {
        return offset;
    }

    /** Moves to the {@code <} of the next start or end tag, and returns its offset. */
    int nextTag() {
        while (true) {
            offset = text.indexOf('<', offset);
            if (text.startsWith("<!--", offset)) {
                offset = text.indexOf("-->", offset + "<!--".length());
            } else if (text.startsWith("<![CDATA[", offset)) {
                offset = text.indexOf("]]>", offset);
            } else if (text.startsWith("<?", offset)) {
                offset = text.indexOf("?>", offset);
            } else {
                return offset;
            }
        }
    }

    /** Moves past the tag that it stands on, and returns its attributes with the parser's values. */
    List<Attribute> readTag(Map<String, String> values) {
        List<Attribute> attributes = new ArrayList<>();
        skipName();
        while (true) {
            while (isSpace(text.charAt(offset)) || text.charAt(offset) == '/') {
                offset++;
            }
            if (text.charAt(offset) == '>') {
                offset++;
                return attributes;
            }
            attributes.add(readAttribute(values));
        }
    }

    boolean lastTagClosedItself() {
        return text.startsWith("/>", offset - 2);
    }

    private Attribute readAttribute(Map<String, String> values) {
        int start = offset;
        skipName();
        String name = text.substring(start, offset);
        while (text.charAt(offset) != '"' && text.charAt(offset) != '\'') {
            offset++;
        }
        int valueStart = offset + 1;
        int valueEnd = text.indexOf(text.charAt(offset), valueStart);
        offset = valueEnd + 1;
        String value = values.containsKey(name) ? values.get(name) : text.substring(valueStart, valueEnd);
        return new Attribute(source, name, value, start, valueStart, valueEnd);
    }

    private void skipName() {
        while (!isSpace(text.charAt(offset)) && text.charAt(offset) != '=' && text.charAt(offset) != '>') {
            offset++;
        }
    }

    private static boolean isSpace(char character) {
        return character <= ' ';
    }
}
