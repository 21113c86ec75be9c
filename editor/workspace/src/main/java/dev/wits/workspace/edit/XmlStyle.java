package dev.wits.workspace.edit;

import dev.wits.program.text.Markup;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;

/**
 * How a file is written around one element, so that additions look like the rest.
 *
 * @param step one level of indentation
 * @param prefix the namespace prefix of its tags with the colon, or ""
 */
public record XmlStyle(String lineEnding, String step, char quote, String prefix) {
    public static XmlStyle around(Document document, Element element) {
        String tag = writtenTag(document.root().orElse(element));
        return new XmlStyle(
                document.lineEnding(),
                stepAround(element),
                quoteAround(element),
                tag.substring(0, tag.indexOf(':') + 1));
    }

    private static String stepAround(Element element) {
        String outer = indentOf(element);
        return element.children().stream()
                .map(XmlStyle::indentOf)
                .filter(inner -> inner.length() > outer.length() && inner.startsWith(outer))
                .map(inner -> inner.substring(outer.length()))
                .findFirst()
                .or(() -> element.parent().map(XmlStyle::stepAround))
                .orElse("  ");
    }

    private static char quoteAround(Element element) {
        return element.attributes().stream()
                .map(XmlStyle::quoteOf)
                .findFirst()
                .or(() -> element.parent().map(XmlStyle::quoteAround))
                .orElse('"');
    }

    public static char quoteOf(Attribute attribute) {
        return attribute.source().text().charAt(attribute.valueEnd());
    }

    /** Returns an element's tag with its prefix. */
    public static String writtenTag(Element element) {
        String text = element.source().text();
        int end = element.start() + 1;
        while (" \t\r\n/>".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(element.start() + 1, end);
    }

    /** Returns where another attribute of an element would begin. */
    public static int endOfAttributes(Element element) {
        int endOfName = element.start() + 1 + writtenTag(element).length();
        return element.attributes().stream().mapToInt(Attribute::end).reduce(endOfName, Math::max);
    }

    /** Returns the indentation of the line on which an element starts. */
    public static String indentOf(Element element) {
        String text = element.source().text();
        int start = element.start() - element.location().column() + 1;
        return text.substring(start, Whitespace.skipBlanks(text, start));
    }

    /** Spells an attribute, with the space before it. */
    public String attribute(String name, String value) {
        return " " + name + "=" + quote + Markup.attribute(value, quote) + quote;
    }

    public String text(String text) {
        return Markup.text(text).replace("\n", lineEnding);
    }
}
