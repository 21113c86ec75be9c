package dev.wits.schema.interchange;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.text.Markup;
import dev.wits.schema.interchange.Grammar.Rule;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the XML Schema of behaviour files. */
public final class Xsd {
    private final StringBuilder text = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();
    private final Map<Values, String> simpleTypes = new LinkedHashMap<>();

    private record Values(String pattern, List<String> suggestions) {}

    private Xsd() {}

    public static String text() {
        return new Xsd().write(new Grammar());
    }

    private String write(Grammar grammar) {
        line("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        line("<!-- Generated from the catalogue. See docs/schemas.md. -->");
        begin("schema", "xmlns:xs", "http://www.w3.org/2001/XMLSchema");
        leaf("element", "name", Definitions.WITS.name(), "type", grammar.root());
        grammar.groups().forEach((name, members) -> {
            begin("group", "name", name);
            begin("choice");
            elements(members);
            end();
            end();
        });
        grammar.rules().forEach(this::complexType);
        simpleTypes.forEach(this::simpleType);
        end();
        return text.toString();
    }

    private void complexType(Rule rule) {
        ElementType type = rule.type();
        boolean opaque = type.has(Trait.OPAQUE);
        begin("complexType", "name", rule.name(), "mixed", String.valueOf(opaque || type.has(Trait.TEXT)));
        help(type.help());
        begin("choice", "minOccurs", "0", "maxOccurs", "unbounded");
        if (!opaque) {
            elements(rule.parts());
            if (!rule.nodes().isEmpty()) {
                leaf("group", "ref", rule.nodes());
            }
        }
        leaf("any", "namespace", opaque ? "##any" : "##other", "processContents", "skip");
        end();
        rule.attributes().forEach(this::attribute);
        boolean anyName = opaque || type.has(Trait.ARGUMENTS);
        leaf("anyAttribute", "namespace", anyName ? "##any" : "##other", "processContents", "skip");
        end();
    }

    private void elements(Map<String, String> rules) {
        rules.forEach((tag, rule) -> leaf("element", "name", tag, "type", rule));
    }

    private void attribute(AttributeType attribute) {
        String type = Patterns.of(attribute)
                .map(pattern -> simpleTypes.computeIfAbsent(
                        new Values(pattern, Patterns.suggestions(attribute)), unused -> typeName(attribute)))
                .orElse("xs:string");
        begin(
                "attribute",
                "name",
                attribute.name(),
                "type",
                type,
                "use",
                attribute.required() ? "required" : "optional");
        help(attribute.help());
        end();
    }

    private String typeName(AttributeType attribute) {
        String stem = attribute.form().name().toLowerCase(Locale.ROOT) + "."
                + (attribute.words().isEmpty() ? attribute.type().name() : attribute.name());
        String name = stem;
        for (int number = 2; simpleTypes.containsValue(name); number++) {
            name = stem + number;
        }
        return name;
    }

    /** The pattern decides what is valid. The words beside it are for an editor to offer. */
    private void simpleType(Values values, String name) {
        begin("simpleType", "name", name);
        begin("union");
        if (!values.suggestions().isEmpty()) {
            restriction("enumeration", values.suggestions());
        }
        restriction("pattern", List.of(values.pattern()));
        end();
        end();
    }

    private void restriction(String facet, List<String> values) {
        begin("simpleType");
        begin("restriction", "base", "xs:string");
        values.forEach(value -> leaf(facet, "value", value));
        end();
        end();
    }

    private void help(String help) {
        line("<xs:annotation><xs:documentation>" + Markup.text(help) + "</xs:documentation></xs:annotation>");
    }

    private void begin(String tag, String... attributes) {
        line(startOf(tag, attributes) + ">");
        open.push(tag);
    }

    private void end() {
        line("</xs:" + open.pop() + ">");
    }

    private void leaf(String tag, String... attributes) {
        line(startOf(tag, attributes) + "/>");
    }

    private static String startOf(String tag, String... attributes) {
        StringBuilder start = new StringBuilder("<xs:" + tag);
        for (int i = 0; i < attributes.length; i += 2) {
            start.append(" " + attributes[i] + "=\"" + Markup.attribute(attributes[i + 1], '"') + "\"");
        }
        return start.toString();
    }

    private void line(String line) {
        text.append("  ".repeat(open.size())).append(line).append('\n');
    }
}
