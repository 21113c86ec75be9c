package dev.wits.workspace.edit;

import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An element that is yet to be written. It holds either text or other elements. */
public record ElementTemplate(String tag, Map<String, String> attributes, String text, List<ElementTemplate> children) {
    public static ElementTemplate of(String tag) {
        return new ElementTemplate(tag, Map.of(), "", List.of());
    }

    public static ElementTemplate of(ElementType type) {
        return of(type.name());
    }

    /** Returns whether it has the tag of a type. */
    public boolean is(ElementType type) {
        return tag.equalsIgnoreCase(type.name());
    }

    /** Returns it with an attribute. An empty value leaves the attribute out. */
    public ElementTemplate with(String name, String value) {
        return with(Map.of(name, value));
    }

    /** Returns it with several attributes, in the order of the map. */
    public ElementTemplate with(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(attributes);
        more.forEach((name, value) -> all.compute(name, (unused, old) -> value.isEmpty() ? null : value));
        return new ElementTemplate(tag, Collections.unmodifiableMap(all), text, children);
    }

    /** Returns it with other children. */
    public ElementTemplate withChildren(Stream<ElementTemplate> others) {
        return new ElementTemplate(tag, attributes, text, others.toList());
    }

    public ElementTemplate holding(String content) {
        return new ElementTemplate(tag, attributes, content, List.of());
    }

    /** Returns it with more children. */
    public ElementTemplate holding(ElementTemplate... more) {
        return holding("").withChildren(Stream.concat(children.stream(), Stream.of(more)));
    }

    /** Spells it in the usual style. */
    public String xml() {
        return write(new XmlStyle("\n", "  ", '"', ""), "");
    }

    /** Reads it as the one definition of a file, for questions that only an element can be asked. */
    public Element asDefinition() {
        Element root = Document.of("", "<Wits>" + xml() + "</Wits>").root().orElseThrow();
        return root.children().get(0);
    }

    /** Spells it as a file would. The first line is not indented. */
    String write(XmlStyle style, String indent) {
        if (children.isEmpty()) {
            return text.isEmpty() ? opening(style) + "/>" : startTag(style) + style.text(text) + endTag(style);
        }
        String inner = indent + style.step();
        StringBuilder xml = new StringBuilder(startTag(style));
        children.forEach(child -> xml.append(style.lineEnding()).append(inner).append(child.write(style, inner)));
        return xml + style.lineEnding() + indent + endTag(style);
    }

    String startTag(XmlStyle style) {
        return opening(style) + ">";
    }

    String endTag(XmlStyle style) {
        return "</" + style.prefix() + tag + ">";
    }

    private String opening(XmlStyle style) {
        StringBuilder xml = new StringBuilder("<" + style.prefix() + tag);
        attributes.forEach((name, value) -> xml.append(style.attribute(name, value)));
        return xml.toString();
    }
}
