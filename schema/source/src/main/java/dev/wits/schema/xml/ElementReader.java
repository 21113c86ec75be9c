package dev.wits.schema.xml;

import static java.util.Objects.requireNonNull;

import dev.wits.program.text.Limits;
import dev.wits.schema.text.BadText;
import dev.wits.schema.text.Source;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads a text into elements, or finds the first place where it is not well-formed. */
final class ElementReader {

    private final Source source;
    private final XMLInputFactory parsers;
    private final TagScanner scanner;
    private final Deque<Open> open = new ArrayDeque<>();
    private String rootNamespace = "";
    private @Nullable Element root;

    private record Open(Element element, boolean closedItself, List<Element> children, StringBuilder text) {}

    private ElementReader(Source source, XMLInputFactory parsers) {
        this.source = source;
        this.parsers = parsers;
        this.scanner = new TagScanner(source);
    }

    static Element read(Source source, XMLInputFactory parsers) throws BadText {
        return new ElementReader(source, parsers).read();
    }

    /** Returns the encoding in which the XML library reads a file: the one that it declares, or UTF-8. */
    static Charset charsetOf(byte[] bytes) {
        try {
            return Charset.forName(XmlParsers.Woodstox.FACTORY
                    .createXMLStreamReader(new ByteArrayInputStream(bytes))
                    .getEncoding());
        } catch (XMLStreamException | IllegalArgumentException unusableDeclaration) {
            // It names no encoding, then. If it is malformed, reading the elements says where.
            return StandardCharsets.UTF_8;
        }
    }

    private XMLStreamReader newParser() throws XMLStreamException {
        return parsers.createXMLStreamReader(new StringReader(source.text()));
    }

    /** Counts what each definition holds, since building too many elements could take all the memory there is. */
    private void refuseTooMany() throws BadText {
        try {
            XMLStreamReader parser = newParser();
            int depth = 0;
            int definition = 0;
            int held = 0;
            while (parser.hasNext() && depth <= Limits.NESTING) {
                int event = parser.next();
                if (event == XMLStreamConstants.END_ELEMENT) {
                    depth--;
                } else if (event == XMLStreamConstants.START_ELEMENT && ++depth <= 2) {
                    definition = parser.getLocation().getCharacterOffset();
                    held = 0;
                } else if (event == XMLStreamConstants.START_ELEMENT && ++held > Limits.NODES) {
                    throw new BadText(source.at(definition).error(Limits.TOO_MANY_ELEMENTS));
                }
            }
        } catch (XMLStreamException malformed) {
            // Reading the elements finds it again, and knows enough to explain it.
        }
    }

    private Element read() throws BadText {
        if (source.text().length() > Limits.ROOM_FOR_TOO_MANY) {
            refuseTooMany();
        }
        try {
            XMLStreamReader parser = newParser();
            while (parser.hasNext()) {
                switch (parser.next()) {
                    case XMLStreamConstants.START_ELEMENT -> start(parser);
                    case XMLStreamConstants.END_ELEMENT -> end();
                    case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text(parser);
                    case XMLStreamConstants.DTD -> throw new BadText(XmlErrorMessages.doctype(source));
                    default -> {}
                }
            }
        } catch (XMLStreamException e) {
            Element innermost = open.isEmpty() ? null : open.element().element();
            throw new BadText(XmlErrorMessages.explain(source, e, scanner.offset(), innermost));
        }
        return requireNonNull(root);
    }

    private void start(XMLStreamReader parser) throws BadText {
        int start = scanner.nextTag();
        if (open.size() >= Limits.NESTING) {
            throw new BadText(source.at(start)
                    .error("elements are nested more than " + Limits.NESTING
                            + " levels deep, which is the limit; move a part into a behaviour of its own"));
        }
        String namespace = Objects.requireNonNullElse(parser.getNamespaceURI(), "");
        Open parent = open.peek();
        if (parent == null) {
            rootNamespace = namespace;
        }
        List<Attribute> attributes = scanner.readTag(plainValues(parser));
        Element outer = parent == null ? null : parent.element();
        boolean foreign = !namespace.equals(rootNamespace);
        Element element =
                new Element(source, outer, parser.getLocalName(), foreign, attributes, start, scanner.offset());
        if (parent == null) {
            root = element;
        } else {
            parent.children().add(element);
        }
        open.push(new Open(element, scanner.lastTagClosedItself(), new ArrayList<>(), new StringBuilder(0)));
    }

    private static Map<String, String> plainValues(XMLStreamReader parser) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            String prefix = Objects.requireNonNullElse(parser.getAttributePrefix(i), "");
            String name = parser.getAttributeLocalName(i);
            values.put(prefix.isEmpty() ? name : prefix + ":" + name, parser.getAttributeValue(i));
        }
        return values;
    }

    private void text(XMLStreamReader parser) {
        Open current = open.peek();
        if (current != null && !(current.text().isEmpty() && parser.isWhiteSpace())) {
            current.text().append(parser.getText());
        }
    }

    private void end() {
        Open current = open.pop();
        int contentEnd = scanner.offset();
        if (!current.closedItself()) {
            contentEnd = scanner.nextTag();
            scanner.readTag(Map.of());
        }
        current.element().close(current.children(), current.text().toString().strip(), contentEnd, scanner.offset());
    }
}
