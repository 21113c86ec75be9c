package dev.wits.schema.compiler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wits.program.SettingType;
import dev.wits.program.bundle.BundleFeatures;
import dev.wits.program.bundle.BundleReader;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Operation;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the JSON Schema of a bundle from the catalogue. */
final class BundleSchema {
    private static final Map<String, Object> TEXT = map("type", "string");
    private static final Map<String, Object> FLAG = map("type", "boolean");
    private static final Map<String, Object> NUMBER = map("type", "number");
    private static final Map<String, Object> INDEX = map("type", "integer", "minimum", 0);
    private static final Map<String, Object> FROM_ONE = map("type", "integer", "minimum", 1);
    private static final Map<String, Object> EXPRESSION = ref("expression");
    private static final Map<String, Object> TYPE = ref("type");
    private static final List<String> SCOPES = List.of("agent", "team", "world");

    private BundleSchema() {}

    /** Gives each definition one line, so that a change to the catalogue is a short diff. */
    static String text() {
        Map<String, Object> definitions = map("bundle", bundle(), "declaredType", declaredType());
        definitions.put("type", map("type", "string", "pattern", "^[^\\[\\]]+(\\[\\])?$"));
        definitions.put("expression", expression());
        definitions.put(
                "node",
                anyKindOf(TreeNodes.ALL.stream().filter(SettingType::isCompiled).toList()));
        BundleFeatures.kinds().forEach(kind -> definitions.put(nameOf(kind), node(kind)));
        ObjectMapper json = new ObjectMapper();
        return definitions.entrySet().stream()
                .map(entry -> "    \"" + entry.getKey() + "\": " + json.<JsonNode>valueToTree(entry.getValue()))
                .collect(Collectors.joining(",\n", """
                        {
                          "$schema": "https://json-schema.org/draft/2020-12/schema",
                          "title": "A Wits bundle",
                          "description": "A compiled program: see docs/compiled-form.md. Generated from the catalogue.",
                          "$ref": "#/$defs/bundle",
                          "$defs": {
                        """, "\n  }\n}\n"));
    }

    private static Object bundle() {
        Object blackboard = object(map("name", TEXT, "variables", listOf(object(variable(SCOPES)))));
        Object locals = listOf(object(
                variable(List.of("local", "in_parameter", "out_parameter")),
                map("required", FLAG, "min", NUMBER, "max", NUMBER)));
        Object sourceMap = object(map(
                "nodes", listOf(tuple(INDEX, FROM_ONE, FROM_ONE, TEXT, FROM_ONE)),
                "files", listOf(TEXT),
                "sources", listOf(TEXT)));
        return object(
                map(
                        "bundle", only(BundleReader.VERSION),
                        "features", listOf(oneOf(BundleFeatures.all())),
                        "types", listOf(ref("declaredType")),
                        "properties", mapOf(TYPE),
                        "blackboards", listOf(blackboard),
                        "behaviors",
                                listOf(object(
                                        map("variables", locals, "definition", anyKindOf(Definitions.BEHAVIORS)))),
                        "reusable",
                                listOf(object(map(
                                        "variables", only(List.of()), "definition", anyKindOf(Definitions.REUSABLE)))),
                        "behaviorValues", listOf(TEXT),
                        "events", listOf(TEXT),
                        "enums", mapOf(map("type", "array", "items", TEXT, "minItems", 1)),
                        "levels", mapOf(map("type", "string", "pattern", "^[A-Za-z0-9+/]*={0,2}$")),
                        "sourceMap", sourceMap),
                map(
                        "up",
                        oneOf(List.of("Y", "Z")),
                        "unitsPerMetre",
                        map("type", "number", "minimum", Space.FEWEST_UNITS, "maximum", Space.MOST_UNITS),
                        "objectTypes",
                        listOf(TEXT),
                        "archetypes",
                        listOf(ref(nameOf(Definitions.ARCHETYPE))),
                        "scenarios",
                        listOf(ref(nameOf(Definitions.SCENARIO))),
                        "extensions",
                        listOf(extension())));
    }

    private static Object extension() {
        List<ElementType> kinds = Stream.concat(Definitions.BEHAVIORS.stream(), Definitions.REUSABLE.stream())
                .toList();
        return object(map("archetypes", listOf(TEXT), "variant", TEXT, "definitions", listOf(anyKindOf(kinds))));
    }

    private static Map<String, Object> variable(List<String> homes) {
        Object initial = with(EXPRESSION, "prefixItems", List.of(oneOf(List.of("constant", "range"))));
        return map("name", TEXT, "type", TYPE, "home", oneOf(homes), "initial", initial);
    }

    private static Object declaredType() {
        Object parameter = object(
                with(variable(List.of("in_parameter", "out_parameter")), "required", FLAG),
                map("min", NUMBER, "max", NUMBER));
        Map<String, Object> byKind = new LinkedHashMap<>();
        Stream.of(Namespace.values()).filter(Namespace::holdsTypes).forEach(kind -> {
            Map<String, Object> members = switch (kind) {
                case ACTION -> map("instant", FLAG);
                case CONTROL -> map("decorator", FLAG);
                case FUNCTION -> map("result", TYPE);
                case FACT -> map("home", oneOf(SCOPES));
                default -> map();
            };
            byKind.put(
                    wordOf(kind), object(with(members, "kind", true, "name", TEXT, "parameters", listOf(parameter))));
        });
        return byKind(byKind);
    }

    private static Object expression() {
        Map<String, Object> forms = map(
                "constant", with(tuple(true, true, true), "allOf", constants()),
                "word", tuple(true, only("String"), TEXT),
                "range", tuple(true, only("Duration"), NUMBER, NUMBER),
                "variable", tuple(true, true, INDEX),
                "event", tuple(true, true, TEXT),
                "property", tuple(true, true, TEXT, FLAG, EXPRESSION),
                "built_in",
                        tuple(
                                true,
                                true,
                                oneOf(Stream.of(BuiltInProperty.values())
                                        .map(BundleSchema::wordOf)
                                        .toList()),
                                FLAG,
                                EXPRESSION),
                "call", map("prefixItems", List.of(true, true, TEXT), "items", EXPRESSION, "minItems", 3));
        Stream.of(Operation.values()).forEach(operation -> forms.put(wordOf(operation), operands(operation)));
        List<Object> rules = new ArrayList<>();
        forms.forEach((word, form) -> rules.add(rule(map("prefixItems", List.of(only(word))), form)));
        return map("type", "array", "minItems", 2, "prefixItems", List.of(oneOf(forms.keySet()), TYPE), "allOf", rules);
    }

    private static List<Object> constants() {
        return ValueType.BUILT_IN.stream()
                .flatMap(type -> Stream.of(type, type.list()))
                .map(type -> rule(
                        map("prefixItems", List.of(true, only(type.name()))),
                        map("prefixItems", List.of(true, true, value(type, true)))))
                .toList();
    }

    private static Object operands(Operation operation) {
        Map<String, Object> any = map("prefixItems", List.of(true, true), "items", EXPRESSION);
        return switch (operation) {
            case JOIN, LIST -> any;
            case SELF, CANDIDATE, TIME, DELTA_TIME, TIME_IN_STATE, EVENT_NAME -> with(any, "maxItems", 2);
            case NOT, NEGATE, ABS, SIZE, TO_INT, ENTITY, OBJECT, IN_STATE -> with(any, "minItems", 3, "maxItems", 3);
            case HAS_FACT, COUNT_FACTS -> with(any, "minItems", 3);
            case FACT_VALUE -> with(any, "minItems", 4);
            case TO_FLOAT -> with(any, "minItems", 3, "maxItems", 4);
            case VECTOR -> with(any, "minItems", 4, "maxItems", 5);
            case CHOOSE, CLAMP -> with(any, "minItems", 5, "maxItems", 5);
            default -> with(any, "minItems", 4, "maxItems", 4);
        };
    }

    private static Map<String, Object> value(ValueType type, boolean mayBeNull) {
        return switch (type.kind()) {
            case BOOL -> FLAG;
            case INT -> map("type", "integer", "minimum", Integer.MIN_VALUE, "maximum", Integer.MAX_VALUE);
            case FLOAT -> NUMBER;
            case STRING -> mayBeNull ? map("type", List.of("string", "null")) : TEXT;
            case VECTOR -> tuple(NUMBER, NUMBER, NUMBER);
            case TARGET -> with(tuple(NUMBER, NUMBER, NUMBER), "type", List.of("array", "null"));
            case OBJECT -> map("type", "null");
            case LIST -> listOf(value(type.item(), mayBeNull));
        };
    }

    private static Object node(ElementType kind) {
        Map<String, Object> required = map("id", INDEX, "kind", only(kind.name()), "key", TEXT);
        Map<String, Object> optional = map();
        if (kind.has(ElementType.Trait.ARGUMENTS)) {
            optional.put("arguments", mapOf(EXPRESSION));
        }
        List<ElementType> parts =
                kind.parts().stream().filter(SettingType::isCompiled).toList();
        if (!parts.isEmpty()) {
            optional.put("parts", listOf(anyKindOf(parts)));
        }
        if (kind.children().most() > 0) {
            (kind.children().fewest() > 0 ? required : optional).put("children", children(kind));
        }
        boolean needsSettings =
                SettingType.of(kind, "", Optional.empty()).stream().anyMatch(SettingType::required);
        List<String> variants =
                BuiltInType.in(kind.typeNamespace()).map(BuiltInType::name).toList();
        (needsSettings ? required : optional).put("settings", variants.isEmpty() ? settings(kind, "") : true);
        if (variants.isEmpty()) {
            return with(object(required, optional), "description", kind.help());
        }
        List<Object> rules = new ArrayList<>();
        rules.add(rule(
                map("properties", map("variant", false)), map("properties", map("settings", settings(kind, "")))));
        variants.forEach(variant -> rules.add(rule(
                having("variant", variant),
                map("properties", map("settings", settings(kind, variant), "arguments", false)))));
        return with(
                object(required, with(optional, "variant", oneOf(variants))),
                "description",
                kind.help(),
                "allOf",
                rules);
    }

    private static Object children(ElementType kind) {
        List<String> given =
                kind.childAttributes().stream().map(AttributeType::name).toList();
        Map<String, Object> children = listOf(
                given.isEmpty()
                        ? ref("node")
                        : with(
                                ref("node"),
                                "required",
                                List.of("settings"),
                                "properties",
                                map("settings", map("required", given))));
        return kind.children().most() > 1
                ? children
                : with(children, "minItems", kind.children().fewest(), "maxItems", 1);
    }

    private static Object settings(ElementType kind, String variant) {
        Map<String, Object> required = map();
        Map<String, Object> optional = map();
        for (ElementType parent : TreeNodes.ALL) {
            SettingType.of(kind, variant, Optional.of(parent))
                    .forEach(setting -> optional.put(setting.name(), setting(setting)));
        }
        SettingType.of(kind, variant, Optional.empty()).stream()
                .filter(SettingType::required)
                .forEach(setting -> required.put(setting.name(), optional.remove(setting.name())));
        return object(required, optional);
    }

    private static Object setting(SettingType setting) {
        AttributeType attribute = setting.attribute();
        if (setting.isFixed()) {
            return attribute.words().isEmpty()
                    ? inRange(value(attribute.type(), false), attribute)
                    : oneOf(attribute.words());
        }
        List<String> types = Stream.concat(ValueType.BUILT_IN.stream(), Stream.of(ValueType.NULL))
                .filter(type -> attribute.type().accepts(type)
                        || (attribute.form() == AttributeType.Form.MEASURE && type.equals(ValueType.BOOL)))
                .map(ValueType::name)
                .toList();
        if (attribute.takesAnyList()) {
            return with(EXPRESSION, "prefixItems", List.of(true, map("type", "string", "pattern", "\\[\\]$")));
        }
        Object typed = map("prefixItems", List.of(true, oneOf(types)));
        return switch (attribute.form()) {
            case ASSIGNMENT -> EXPRESSION;
            case VARIABLE, OUTPUT -> with(EXPRESSION, "prefixItems", List.of(only("variable")));
            default ->
                attribute.words().isEmpty()
                        ? with(EXPRESSION, "prefixItems", List.of(true, oneOf(types)))
                        : with(
                                EXPRESSION,
                                "anyOf",
                                List.of(typed, tuple(only("word"), true, oneOf(attribute.words()))));
        };
    }

    private static Object inRange(Map<String, Object> value, AttributeType attribute) {
        Map<String, Object> bounded = with(value);
        if (Double.isFinite(attribute.range().min())) {
            bounded.put("minimum", attribute.range().min());
        }
        if (Double.isFinite(attribute.range().max())) {
            bounded.put("maximum", attribute.range().max());
        }
        return bounded;
    }

    /** A definition, a tree node and a part can share a name. */
    private static String nameOf(ElementType kind) {
        return (BundleFeatures.DEFINITIONS.contains(kind) ? "definition." : kind.isTreeNode() ? "node." : "part.")
                + kind.name();
    }

    private static Object anyKindOf(List<ElementType> kinds) {
        Map<String, Object> byKind = map();
        kinds.forEach(kind -> byKind.put(kind.name(), ref(nameOf(kind))));
        return byKind(byKind);
    }

    /** With "oneOf", a validator would go through the whole of a tree once for every kind at every level. */
    private static Object byKind(Map<String, Object> schemas) {
        List<Object> rules = new ArrayList<>();
        schemas.forEach((kind, schema) -> rules.add(rule(having("kind", kind), schema)));
        return map(
                "type",
                "object",
                "required",
                List.of("kind"),
                "properties",
                map("kind", oneOf(schemas.keySet())),
                "allOf",
                rules);
    }

    private static Object having(String member, String value) {
        return map("required", List.of(member), "properties", map(member, only(value)));
    }

    private static Object rule(Object condition, Object consequence) {
        return map("if", condition, "then", consequence);
    }

    private static Map<String, Object> object(Map<String, Object> required) {
        return object(required, map());
    }

    private static Map<String, Object> object(Map<String, Object> required, Map<String, Object> optional) {
        Map<String, Object> members = with(required);
        members.putAll(optional);
        return map(
                "type", "object", "required", required.keySet(), "properties", members, "additionalProperties", false);
    }

    private static Map<String, Object> tuple(Object... items) {
        return map("type", "array", "prefixItems", List.of(items), "minItems", items.length, "maxItems", items.length);
    }

    private static Map<String, Object> listOf(Object item) {
        return map("type", "array", "items", item);
    }

    private static Object mapOf(Object value) {
        return map("type", "object", "additionalProperties", value);
    }

    private static Object only(Object value) {
        return map("const", value);
    }

    private static Object oneOf(Collection<String> words) {
        return map("enum", words);
    }

    private static Map<String, Object> ref(String name) {
        return map("$ref", "#/$defs/" + name);
    }

    private static String wordOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Object> map(Object... namesAndValues) {
        return with(Map.of(), namesAndValues);
    }

    private static Map<String, Object> with(Map<String, Object> members, Object... namesAndValues) {
        Map<String, Object> all = new LinkedHashMap<>(members);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            all.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return all;
    }
}
