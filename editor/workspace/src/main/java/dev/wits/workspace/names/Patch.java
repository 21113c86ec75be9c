package dev.wits.workspace.names;

import dev.wits.program.text.Markup;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.Whitespace;
import dev.wits.workspace.edit.XmlStyle;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** XML to put in the place of a stretch of a file. */
public record Patch(int start, int end, String xml) {
    public static Patch ofValue(Attribute attribute, String value) {
        return new Patch(
                attribute.valueStart(), attribute.valueEnd(), Markup.attribute(value, XmlStyle.quoteOf(attribute)));
    }

    public static Patch removing(Attribute attribute) {
        return new Patch(Whitespace.spaceBefore(attribute.source().text(), attribute.start()), attribute.end(), "");
    }

    /** Puts attributes, which are spelt with the space before them, after an element's others. */
    public static Patch addingAttributes(Element element, String xml) {
        int at = XmlStyle.endOfAttributes(element);
        return new Patch(at, at, xml);
    }

    /** Changes an element's start tag and its end tag. */
    public static List<Patch> retagging(Element element, String tag) {
        String old = XmlStyle.writtenTag(element);
        return (element.isSelfClosing()
                        ? IntStream.of(element.start() + 1)
                        : IntStream.of(element.start() + 1, element.contentEnd() + 2))
                .filter(at -> !tag.equals(old))
                .mapToObj(at -> new Patch(at, at + old.length(), tag))
                .toList();
    }

    /** Gives the tags of an element and of all inside it a namespace prefix, or none. */
    public static List<Patch> prefixing(Element outermost, String prefix) {
        return ElementQueries.within(outermost)
                .flatMap(element -> retagging(element, prefix + element.tag()).stream())
                .toList();
    }

    /** Returns what an element is in a patched copy of its file, where it must have kept its place. */
    public static Element apply(Element element, Collection<Patch> patches) {
        if (patches.isEmpty()) {
            return element;
        }
        String text = element.source().text();
        return Edit.locate(
                Address.of(element), Document.of(element.source().name(), apply(text, 0, text.length(), patches)));
    }

    /** Makes patches that do not overlap, and reads the document again only once. */
    public static Document apply(Document document, Collection<Patch> patches) {
        if (patches.isEmpty()) {
            return document;
        }
        int start = patches.stream().mapToInt(Patch::start).min().orElseThrow();
        int end = patches.stream().mapToInt(Patch::end).max().orElseThrow();
        return document.replace(start, end, apply(document.text(), start, end, patches));
    }

    /** Returns a stretch of a text as the patches inside it leave it. */
    static String apply(String text, int start, int end, Collection<Patch> patches) {
        StringBuilder patched = new StringBuilder();
        int at = start;
        for (Patch patch : patches.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Patch::start).thenComparingInt(Patch::end))
                .toList()) {
            patched.append(text, at, patch.start).append(patch.xml);
            at = patch.end;
        }
        return patched.append(text, at, end).toString();
    }
}
