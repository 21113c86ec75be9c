package dev.wits.schema.xml;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.text.Markup;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import dev.wits.schema.text.WrittenVariable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element as written. It does not change once its document is read. Offsets are into the source text. */
public final class Element {
    private final Source source;
    private final @Nullable Element parent;
    private final String tag;
    private final boolean foreign;
    private final List<Attribute> attributes;
    private final @Nullable ElementType type;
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
        this.type = foreign ? null : typeOf(parent, tag).orElse(null);
        this.start = start;
        this.contentStart = contentStart;
    }

    private static Optional<ElementType> typeOf(@Nullable Element parent, String tag) {
        return parent == null
                ? Optional.of(Definitions.WITS).filter(root -> root.name().equalsIgnoreCase(tag))
                : parent.type().flatMap(outer -> outer.inside(tag));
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

    /** Returns what its tag means where it stands, or nothing if the format has no such element there. */
    public Optional<ElementType> type() {
        return Optional.ofNullable(type);
    }

    /** Returns the type that it would have inside another kind of element. */
    public Optional<ElementType> typeIn(ElementType outer) {
        return foreign ? Optional.empty() : outer.inside(tag);
    }

    /** Returns whether it is of one of some types. One that is misplaced counts as all that its tag can mean. */
    public boolean is(ElementType... wanted) {
        for (ElementType each : wanted) {
            if (type == null ? is(each.name()) : type.equals(each)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether its {@code Type} names a variant. Only {@code Declarations} know if the game's own wins over it. */
    public boolean is(BuiltInType variant) {
        return mayBe(each -> each.typeNamespace() == variant.namespace())
                && value("Type").equalsIgnoreCase(variant.name());
    }

    /** Returns whether its type has a trait. One that is misplaced counts as all that its tag can mean. */
    public boolean has(ElementType.Trait trait) {
        return mayBe(each -> each.has(trait));
    }

    /** Returns whether its {@code Type} names a variant that has a trait. */
    public boolean has(BuiltInType.Trait trait) {
        return BuiltInType.ALL.stream().anyMatch(variant -> variant.has(trait) && is(variant));
    }

    private boolean mayBe(Predicate<ElementType> test) {
        return type != null
                ? test.test(type)
                : Definitions.EVERY_ELEMENT.stream().filter(this::is).anyMatch(test);
    }

    public boolean isNode() {
        return type != null && type.isTreeNode();
    }

    /** Returns whether its parent is of one of some types. */
    public boolean isIn(ElementType... wanted) {
        return parent != null && parent.is(wanted);
    }

    public boolean isIn(ElementType.Trait trait) {
        return parent != null && parent.has(trait);
    }

    /** Returns whether it is commented out. */
    public boolean isDisabled() {
        return flag("Disabled");
    }

    /** Returns whether it is in another XML namespace than the root. */
    public boolean isForeign() {
        return foreign;
    }

    /** Returns every attribute in written order, foreign ones included. */
    public List<Attribute> attributes() {
        return attributes;
    }

    /** Returns the attributes that it may have because of where it stands, such as {@code Weight} in a {@code Random}. */
    public List<AttributeType> attributesFromParent() {
        return parent().flatMap(Element::type).map(ElementType::childAttributes).orElse(List.of());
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

    public boolean hasAttribute(String name) {
        return attribute(name).isPresent();
    }

    /** Returns whether one of its own attributes gives a parameter of that name instead, if there is one. */
    public boolean yieldsToParameter(String attribute) {
        return has(ElementType.Trait.SENDS)
                && (attribute.equalsIgnoreCase("After") || attribute.equalsIgnoreCase("Key"));
    }

    /** Returns an attribute's value without the space around it, or "" if it is absent. */
    public String value(String name) {
        return attribute(name).map(attribute -> attribute.value().strip()).orElse("");
    }

    /** Returns the name of the variable that an attribute writes to, however that is spelt, or "". */
    public String variable(String attribute) {
        return WrittenVariable.bare(value(attribute));
    }

    /** Returns an attribute that is written as a number, or else another number. */
    public double number(String name, double otherwise) {
        double number = Numbers.parse(value(name));
        return Double.isFinite(number) ? number : otherwise;
    }

    /** Returns whether an attribute is written as true. */
    public boolean flag(String name) {
        return value(name).equalsIgnoreCase("true");
    }

    /** Returns every child element in written order, foreign ones included. */
    public List<Element> children() {
        return children;
    }

    public List<Element> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    public List<Element> children(ElementType wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    /** Returns its first child of a type. */
    public Optional<Element> child(ElementType wanted) {
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    /** Returns the {@code Argument} inside it that gives a parameter, which is named in any letter case. */
    public Optional<Element> argument(String parameter) {
        return Spelling.find(parameter, children("Argument"), argument -> argument.value("Name"));
    }

    /** Returns the tree nodes directly inside it, disabled ones included. */
    public List<Element> nodes() {
        return children.stream().filter(Element::isNode).toList();
    }

    /** Returns the nodes that are not commented out. */
    public List<Element> enabledNodes() {
        return nodes().stream().filter(node -> !node.isDisabled()).toList();
    }

    /** Returns all that stands inside it, in written order. */
    public Stream<Element> descendants() {
        return children.stream().flatMap(child -> Stream.concat(Stream.of(child), child.descendants()));
    }

    /** Returns it and all around it, innermost first. */
    public Stream<Element> outwards() {
        return Stream.iterate(this, Objects::nonNull, at -> at.parent);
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

    public Finding error(String message) {
        return location().error(message);
    }

    public Finding error(String attribute, String message) {
        return locationOf(attribute).error(message);
    }

    public Finding warning(String message) {
        return location().warning(message);
    }

    public Finding warning(String attribute, String message) {
        return locationOf(attribute).warning(message);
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
