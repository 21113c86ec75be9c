package dev.wits.schema.xml;

import dev.wits.program.text.Markup;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An element as written. It does not change once its document is read. Offsets are into the source text. */
public final class Element {
    private final Source source;
    private final @Nullable Element parent;
    private final String tag;
    private final boolean foreign;
    private final List<Attribute> attributes;
    private final int start;
    private final int contentStart;
    private List<Element> children = List.of();
    private String text = "";
    private int contentEnd;
    private int end;

    Element(
            Source source,
            @Nullable Element parent,
            String tag,
            boolean foreign,
            List<Attribute> attributes,
            int start,
            int contentStart) {
        this.source = source;
        this.parent = parent;
        this.tag = tag;
        this.foreign = foreign;
        this.attributes = List.copyOf(attributes);
        this.start = start;
        this.contentStart = contentStart;
    }

    void close(List<Element> children, String text, int contentEnd, int end) {
        this.children = List.copyOf(children);
        this.text = text;
        this.contentEnd = contentEnd;
        this.end = end;
    }

    public Source source() {
        return source;
    }

    public Optional<Element> parent() {
        return Optional.ofNullable(parent);
    }

    /** Returns the name in its tag, as written but without a prefix. */
    public String tag() {
        return tag;
    }

    /** Returns whether it has this tag, in any letter case, and is not foreign. */
    public boolean is(String wanted) {
        return !foreign && tag.equalsIgnoreCase(wanted);
    }

    /** Returns whether it is in another XML namespace than the root. */
    public boolean isForeign() {
        return foreign;
    }

    /** Returns every attribute in written order, foreign ones included. */
    public List<Attribute> attributes() {
        return attributes;
    }

    /** Finds an attribute in any letter case. */
    public Optional<Attribute> attribute(String name) {
        for (Attribute attribute : attributes) {
            if (attribute.is(name)) {
                return Optional.of(attribute);
            }
        }
        return Optional.empty();
    }

    /** Returns an attribute's value without the space around it, or "" if it is absent. */
    public String value(String name) {
        return attribute(name).map(attribute -> attribute.value().strip()).orElse("");
    }

    /** Returns every child element in written order, foreign ones included. */
    public List<Element> children() {
        return children;
    }

    public List<Element> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    /** Returns the text directly inside it, with entities resolved and the space around it removed. */
    public String text() {
        return text;
    }

    /** Returns all of it as it is written in its file, tags included. */
    public String xml() {
        return source().text().substring(start(), end());
    }

    /** Returns the offset of the {@code <} that opens it. */
    public int start() {
        return start;
    }

    /** Returns the offset just after its start tag. */
    public int contentStart() {
        return contentStart;
    }

    /** Returns the offset of its end tag, which is {@link #end()} if it has none. */
    public int contentEnd() {
        return contentEnd;
    }

    /** Returns the offset just after its last {@code >}. */
    public int end() {
        return end;
    }

    /** Returns whether it is written as one tag, {@code <Like this="one"/>}. */
    public boolean isSelfClosing() {
        return contentStart == end;
    }

    public Location location() {
        return source.at(start);
    }

    /** Returns where an attribute's value stands, or where the element does if it has no such attribute. */
    public Location locationOf(String attribute) {
        return attribute(attribute).map(found -> found.locationOf(0)).orElseGet(this::location);
    }

    /** Returns where a character of {@link #text()} was written. */
    public Location locationInText(int index) {
        int first = contentStart;
        while (first < contentEnd && Character.isWhitespace(source.text().charAt(first))) {
            first++;
        }
        return source.at(Markup.skip(source.text(), first, contentEnd, index));
    }

    @Override
    public String toString() {
        return "<" + tag + ">";
    }
}
