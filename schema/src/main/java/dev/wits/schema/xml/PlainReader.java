package dev.wits.schema.xml;

import dev.wits.schema.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads XML that Wits has just written with {@link Markup}. It checks nothing, and so needs no XML library. */
final class PlainReader {
    private final Source source;
    private final TagScanner scanner;

    private PlainReader(Source source) {
        this.source = source;
        this.scanner = new TagScanner(source);
    }

    static Element read(Source source) {
        PlainReader reader = new PlainReader(source);
        reader.scanner.nextTag();
        return reader.element(null);
    }

    private Element element(@Nullable Element parent) {
        int start = scanner.offset();
        List<Attribute> attributes =
                scanner.readTag(Map.of()).stream().map(PlainReader::resolved).toList();
        int contentStart = scanner.offset();
        Element element = new Element(source, parent, tagAt(start), false, attributes, start, contentStart);
        if (scanner.lastTagClosedItself()) {
            element.close(List.of(), "", contentStart, contentStart);
            return element;
        }
        List<Element> children = new ArrayList<>();
        String text = source.text().substring(contentStart, source.text().indexOf('<', contentStart));
        while (!source.text().startsWith("</", scanner.nextTag())) {
            children.add(element(element));
        }
        int contentEnd = scanner.offset();
        scanner.readTag(Map.of());
        element.close(children, Markup.plain(text).strip(), contentEnd, scanner.offset());
        return element;
    }

    private String tagAt(int start) {
        int end = start + 1;
        while (" \n/>".indexOf(source.text().charAt(end)) < 0) {
            end++;
        }
        return source.text().substring(start + 1, end);
    }

    private static Attribute resolved(Attribute raw) {
        return new Attribute(
                raw.source(), raw.name(), Markup.plain(raw.value()), raw.start(), raw.valueStart(), raw.valueEnd());
    }
}
