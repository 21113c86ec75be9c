package dev.wits.importers.behavior3;

import static dev.wits.importers.behavior3.Behavior3Format.originOf;

import dev.wits.importers.translation.GameType;
import dev.wits.importers.translation.GameType.Kind;
import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.program.value.ValueType;
import dev.wits.schema.interchange.JsonValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The nodes that a Behavior3 project has added to the editor's own. */
final class CustomNodes {
    private final Translation translation;
    private final Map<String, GameType> declared = new HashMap<>();

    CustomNodes(Translation translation) {
        this.translation = translation;
    }

    void declare(JsonValue model) {
        if (!model.string("name").isBlank() && !declared.containsKey(model.string("name"))) {
            GameType type = translation.type(kindOf(model), model.string("name"), originOf(model));
            type.help = model.string("description").strip();
            propertiesOf(model).forEach((name, value) -> {
                type.port(name).guess.isGiven(typeOf(value));
                type.port(name).initial = textOf(value);
            });
            declared.put(model.string("name"), type);
        }
    }

    boolean declares(String name) {
        return declared.containsKey(name);
    }

    OutputElement use(JsonValue node, List<OutputElement> children) {
        SourceRef at = originOf(node);
        GameType known = declared.get(node.string("name"));
        GameType type = known != null ? known : translation.type(kindOf(node), node.string("name"), at);
        OutputElement tag = translation.use(type, at);
        propertiesOf(node).forEach((name, value) -> {
            if (value.is(JsonValue.Kind.OBJECT) || value.is(JsonValue.Kind.ARRAY)) {
                translation.warn(at, name + " has parts of its own, so the game gets it as JSON text");
            }
            type.port(name).giveLiteral(tag, textOf(value), typeOf(value));
        });
        if (type.kind == Kind.DECORATOR && children.isEmpty()) {
            translation.warn(at, "this has no child, so it is given one that fails");
            return tag.add(new OutputElement("AlwaysFail", at));
        }
        return tag.add(children);
    }

    private static Kind kindOf(JsonValue node) {
        return switch (node.string("category")) {
            case "condition" -> Kind.CONDITION;
            case "composite" -> Kind.CONTROL;
            case "decorator" -> Kind.DECORATOR;
            default ->
                node.members().containsKey("children")
                        ? Kind.CONTROL
                        : node.members().containsKey("child") ? Kind.DECORATOR : Kind.ACTION;
        };
    }

    /** Early versions of the editor kept some under another heading. */
    static Map<String, JsonValue> propertiesOf(JsonValue node) {
        Map<String, JsonValue> properties =
                new LinkedHashMap<>(node.get("parameters").members());
        properties.putAll(node.get("properties").members());
        properties.values().removeIf(value -> value.is(JsonValue.Kind.NULL));
        return properties;
    }

    private static ValueType typeOf(JsonValue value) {
        return value.is(JsonValue.Kind.NUMBER) || value.is(JsonValue.Kind.BOOLEAN)
                ? InferredType.typeOf(value.text())
                : ValueType.STRING;
    }

    static String textOf(JsonValue value) {
        return value.is(JsonValue.Kind.STRING) ? value.text() : value.written();
    }
}
