package dev.wits.schema.interchange;

import static dev.wits.schema.interchange.Json.object;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.interchange.Grammar.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the JSON Schema of a file's {@link JsonForm}. */
public final class JsonSchema {
    private static final Map<String, Object> STRING = object("type", "string");

    private JsonSchema() {}

    public static String text() {
        Grammar grammar = new Grammar();
        Map<String, Object> definitions = object("element", anyElement(), "disabled", disabled());
        grammar.groups().forEach((name, members) -> definitions.put(name, nodes(members)));
        grammar.rules().forEach(rule -> definitions.put(rule.name(), describe(rule)));
        return Json.write(object(
                "$schema", "https://json-schema.org/draft/2020-12/schema",
                "$comment", "Generated from the catalogue. See docs/schemas.md.",
                "title", "A Wits behaviour file, as JSON",
                "$ref", "#/$defs/" + grammar.root(),
                "$defs", definitions));
    }

    /** The shape of every element, which is all that is asked of one that is never checked. */
    private static Map<String, Object> anyElement() {
        Map<String, Object> properties = object(
                "element",
                STRING,
                "attributes",
                object("type", "object", "additionalProperties", STRING),
                "text",
                STRING,
                "children",
                object("type", "array"));
        return object(
                "type",
                "object",
                "required",
                List.of("element", "attributes"),
                "properties",
                properties,
                "additionalProperties",
                false);
    }

    private static Map<String, Object> disabled() {
        Map<String, Object> isTrue = pattern(Patterns.whole(Patterns.anyCase("true")));
        return having("attributes", having("Disabled", isTrue));
    }

    /** A disabled node is as if it were not there, so it may be unfinished. */
    private static Map<String, Object> nodes(Map<String, String> rules) {
        return object("if", ref("disabled"), "then", ref("element"), "else", oneOf(rules));
    }

    private static Map<String, Object> describe(Rule rule) {
        ElementType type = rule.type();
        Map<String, Object> properties = object("element", object("const", type.name()));
        if (!type.has(Trait.OPAQUE)) {
            properties.put("attributes", attributes(rule));
            properties.put("text", type.has(Trait.TEXT));
            properties.put("children", object("items", children(rule)));
        }
        return object("description", type.help(), "$ref", "#/$defs/element", "properties", properties);
    }

    private static Map<String, Object> attributes(Rule rule) {
        Map<String, Object> properties = object();
        for (AttributeType attribute : rule.attributes()) {
            Map<String, Object> described = object("description", attribute.help());
            Patterns.of(attribute).ifPresent(allowed -> described.putAll(pattern(allowed)));
            if (!Patterns.suggestions(attribute).isEmpty()) {
                described.put("examples", Patterns.suggestions(attribute));
            }
            properties.put(attribute.name(), described);
        }
        List<String> required = rule.attributes().stream()
                .filter(AttributeType::required)
                .map(AttributeType::name)
                .toList();
        return object(
                "properties", properties,
                "required", required,
                "additionalProperties", rule.type().has(Trait.ARGUMENTS));
    }

    private static Object children(Rule rule) {
        if (rule.nodes().isEmpty()) {
            return oneOf(rule.parts());
        }
        if (rule.parts().isEmpty()) {
            return ref(rule.nodes());
        }
        return object(
                "if", having("element", object("enum", rule.parts().keySet())),
                "then", oneOf(rule.parts()),
                "else", ref(rule.nodes()));
    }

    /** Chooses the rule by the tag, so that a validator reports what is wrong with that element alone. */
    private static Object oneOf(Map<String, String> rules) {
        if (rules.isEmpty()) {
            return false;
        }
        List<Object> cases = new ArrayList<>();
        rules.forEach((tag, rule) -> cases.add(object(
                "if", object("properties", object("element", object("const", tag))), "then", ref(rule))));
        return object("properties", object("element", object("enum", rules.keySet())), "allOf", cases);
    }

    private static Map<String, Object> having(String name, Object schema) {
        return object("required", List.of(name), "properties", object(name, schema));
    }

    private static Map<String, Object> pattern(String whole) {
        return object("pattern", "^" + whole + "$");
    }

    private static Map<String, Object> ref(String name) {
        return object("$ref", "#/$defs/" + name);
    }
}
