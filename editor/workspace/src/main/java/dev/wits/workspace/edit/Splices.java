package dev.wits.workspace.edit;

import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Edit.Result;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Puts elements into a text and takes them out, a line at a time where the file is written that way. */
public final class Splices {
    private Splices() {}

    public static Result insert(Document document, InsertionPoint.Side side, Element anchor, Fragment fragment) {
        return switch (side) {
            case BEFORE -> before(document, anchor, fragment);
            case AFTER -> after(document, anchor, fragment);
            case INSIDE -> inside(document, anchor, fragment);
        };
    }

    public static Result before(Document document, Element sibling, Fragment fragment) {
        int at = Whitespace.startWithRemarks(sibling);
        String indent = XmlStyle.indentOf(sibling);
        String gap = Whitespace.startsLine(document.text(), at) ? document.lineEnding() + indent : "";
        return put(document, at, at, "", fragment, indent, gap);
    }

    public static Result after(Document document, Element sibling, Fragment fragment) {
        String text = document.text();
        String indent = XmlStyle.indentOf(sibling);
        int end = Whitespace.endWithRemark(sibling);
        boolean endsLine = Whitespace.endsLine(text, end);
        int at = endsLine ? Whitespace.skipBlanks(text, end) : end;
        String gap = Whitespace.startsLine(text, sibling.start()) ? document.lineEnding() + indent : "";
        return put(document, at, at, gap, fragment, indent, "");
    }

    public static Result inside(Document document, Element parent, Fragment fragment) {
        if (!parent.children().isEmpty()) {
            return after(document, parent.children().get(parent.children().size() - 1), fragment);
        }
        String text = document.text();
        String closingLine = document.lineEnding() + XmlStyle.indentOf(parent);
        String step = XmlStyle.around(document, parent).step();
        String indent = XmlStyle.indentOf(parent) + step;
        if (parent.isSelfClosing()) {
            int at = Whitespace.spaceBefore(text, parent.end() - 2);
            String endTag = "</" + XmlStyle.writtenTag(parent) + ">";
            return put(document, at, parent.end(), ">" + closingLine + step, fragment, indent, closingLine + endTag);
        }
        int at = Whitespace.spaceBefore(text, parent.contentEnd());
        String tail = Whitespace.startsLine(text, parent.contentEnd()) ? "" : closingLine;
        return put(document, at, at, closingLine + step, fragment, indent, tail);
    }

    /** Adds a part after the last of the given kinds, or else before everything, where readers expect to find it. */
    public static Result amongParts(Document document, Element parent, ElementTemplate part, ElementType... after) {
        Fragment fragment = Fragment.of(part, XmlStyle.around(document, parent));
        Optional<Element> last =
                parent.children().stream().filter(child -> child.is(after)).reduce((first, second) -> second);
        if (last.isPresent()) {
            return after(document, last.get(), fragment);
        }
        return parent.children().isEmpty()
                ? inside(document, parent, fragment)
                : before(document, parent.children().get(0), fragment);
    }

    /** Gives an element that is written as one tag some content, and an end tag. */
    static Document opened(Document document, Element empty, String xml) {
        return document.replace(empty.end() - 2, empty.end(), ">" + xml + "</" + XmlStyle.writtenTag(empty) + ">");
    }

    /** Puts a new element around one. The result points at the new one. */
    public static Result wrap(Document document, Element element, ElementTemplate wrapper) {
        XmlStyle style = XmlStyle.around(document, element);
        String indent = XmlStyle.indentOf(element);
        String line = style.lineEnding() + indent;
        int start = Whitespace.startWithRemarks(element);
        String xml = wrapper.startTag(style)
                + line
                + style.step()
                + Fragment.of(element).write(indent + style.step())
                + line
                + wrapper.endTag(style);
        return new Result(document.replace(start, Whitespace.endWithRemark(element), xml), start);
    }

    /** Removes a stretch that holds one element, and its line if nothing else is on it. Points at the parent. */
    private static Result remove(Document document, Element element, int start, int end) {
        String text = document.text();
        Element parent = element.parent().orElseThrow(() -> new EditRefused("A file needs its outermost element."));
        if (Whitespace.spaceBefore(text, start) == parent.contentStart()
                && Whitespace.spaceBefore(text, parent.contentEnd()) == end) {
            return new Result(document.replace(parent.contentStart() - 1, parent.end(), "/>"), parent.start());
        }
        boolean alone = Whitespace.startsLine(text, start) && Whitespace.endsLine(text, end);
        Document shorter = alone
                ? document.replace(Whitespace.endOfLineBefore(text, start), Whitespace.skipBlanks(text, end), "")
                : document.replace(start, Whitespace.skipBlanks(text, end), "");
        return new Result(shorter, parent.start());
    }

    public static Result remove(Document document, Element element) {
        return remove(document, element, element.start(), element.end());
    }

    /** Removes an element together with the XML comments about it. */
    public static Document cut(Document document, Element element) {
        return remove(document, element, Whitespace.startWithRemarks(element), Whitespace.endWithRemark(element))
                .document();
    }

    /** Removes elements of one file, none of which is inside another. */
    public static Document removeAll(Document document, List<Element> elements) {
        Document shorter = document;
        // The last goes first, so that the others' addresses hold.
        for (Element element : elements.stream()
                .sorted(Comparator.comparingInt(each -> -each.start()))
                .toList()) {
            shorter = remove(shorter, Edit.locate(Address.of(element), shorter)).document();
        }
        return shorter;
    }

    private static Result put(
            Document document, int start, int end, String head, Fragment fragment, String indent, String tail) {
        Document longer = document.replace(start, end, head + fragment.write(indent) + tail);
        return new Result(longer, start + head.length() + fragment.lead(indent));
    }

    /** Returns the edit that does the same, and points at an element whose address that does not change. */
    public static Edit removing(List<Element> elements, Address focus) {
        return Edit.of("", focus, (document, unused) -> Edit.applyAll(removeAll(document, elements), List.of(), focus));
    }
}
