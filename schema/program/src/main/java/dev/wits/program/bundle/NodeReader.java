package dev.wits.program.bundle;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.SettingType;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads nodes, and checks each against the catalogue. */
final class NodeReader {

    private final List<Origin> origins;
    private final Map<String, ExpressionReader> byBehavior;
    private final List<CompiledNode> nodes = new ArrayList<>();
    private final List<JsonObject> objects = new ArrayList<>();
    private int count;

    /**
     * Makes one for a bundle.
     *
     * @param origins the source map, by id
     * @param byBehavior what reads the expressions of an archetype or an entity that runs each behaviour
     */
    NodeReader(List<Origin> origins, Map<String, ExpressionReader> byBehavior) {
        this.origins = origins;
        this.byBehavior = byBehavior;
    }

    int count() {
        return count;
    }

    /** Returns where in the bundle a node stands. */
    Origin placeOf(CompiledNode node) {
        return objects.get(nodes.indexOf(node)).place();
    }

    CompiledNode definition(JsonObject json, List<ElementType> kinds, ExpressionReader expressions) throws BadBundle {
        return read(json, kinds, Optional.empty(), expressions);
    }

    private CompiledNode read(
            JsonObject json, List<ElementType> kinds, Optional<ElementType> parent, ExpressionReader around)
            throws BadBundle {
        if (json.whole(json.get("id"), "id") != count) {
            throw json.damaged("a node is missing or out of order, since this one should have the id " + count);
        }
        Origin origin = json.itemOf(origins, count++, "entry in the source map for the id");
        ElementType type = kindOf(json, kinds);
        String variant = json.optionalText("variant");
        if (json.has("variant")
                && BuiltInType.in(type.typeNamespace())
                        .noneMatch(known -> known.name().equals(variant))) {
            throw json.damaged(type.name() + " has no variant " + Spelling.quote(variant));
        }
        JsonObject settings = json.optionalObject("settings");
        ExpressionReader expressions =
                type.isTreeNode() ? around : byBehavior.getOrDefault(settings.optionalText("Behavior"), around);
        Map<String, Expr> arguments =
                json.has("arguments") ? arguments(json.object("arguments"), expressions) : Map.of();
        List<CompiledNode> parts = readAll(json.optionalObjects("parts"), type.parts(), type, expressions);
        List<CompiledNode> children = readAll(json.optionalObjects("children"), TreeNodes.ALL, type, expressions);
        Map<String, Expr> values = settings(settings, SettingType.of(type, variant, parent), expressions);
        CompiledNode node =
                new CompiledNode(type, variant, values, arguments, children, parts, json.text("key"), origin);
        nodes.add(node);
        objects.add(json);
        return node;
    }

    private static Map<String, Expr> arguments(JsonObject given, ExpressionReader expressions) throws BadBundle {
        Map<String, Expr> arguments = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : given.names()) {
            given.declare(arguments, name, expressions.read(given.get(name), given));
        }
        return arguments;
    }

    private List<CompiledNode> readAll(
            List<JsonObject> nodes, List<ElementType> kinds, ElementType parent, ExpressionReader expressions)
            throws BadBundle {
        if (nodes.isEmpty()) {
            return List.of();
        }
        CompiledNode[] read = new CompiledNode[nodes.size()];
        for (int i = 0; i < read.length; i++) {
            read[i] = read(nodes.get(i), kinds, Optional.of(parent), expressions);
        }
        return List.of(read);
    }

    private static ElementType kindOf(JsonObject json, List<ElementType> kinds) throws BadBundle {
        String name = json.text("kind");
        for (int i = 0; i < kinds.size(); i++) {
            ElementType kind = kinds.get(i);
            if (kind.name().equals(name) && SettingType.isCompiled(kind)) {
                return kind;
            }
        }
        throw json.damaged(Spelling.quote(name) + " cannot stand here");
    }

    private static Map<String, Expr> settings(JsonObject json, List<SettingType> known, ExpressionReader expressions)
            throws BadBundle {
        Map<String, Expr> values = new HashMap<>(4);
        for (int i = 0; i < known.size(); i++) {
            SettingType setting = known.get(i);
            if (setting.required() || json.has(setting.name())) {
                Expr value = setting(json, setting, expressions);
                if (!fits(value, setting.attribute(), values.get("Variable"))) {
                    throw json.damaged("the value of " + setting.name() + " does not fit");
                }
                values.put(setting.name(), value);
            }
        }
        return values;
    }

    private static Expr setting(JsonObject json, SettingType setting, ExpressionReader expressions) throws BadBundle {
        Object value = json.get(setting.name());
        ValueType type = setting.attribute().type();
        if (!setting.isFixed()) {
            return expressions.read(value, json);
        }
        if (value == null || (value instanceof List<?> items && items.contains(null))) {
            throw json.damaged(Spelling.quote(setting.name()) + " holds a null");
        }
        return setting.attribute().words().isEmpty()
                ? new Expr.Constant(type, expressions.constants().read(value, type, json), Expr.Span.NONE)
                : new Expr.Word(json.text(setting.name()), Expr.Span.NONE);
    }

    private static boolean fits(Expr value, AttributeType attribute, @Nullable Expr variable) {
        if (value instanceof Expr.Word word) {
            return attribute.words().contains(word.word());
        }
        return switch (attribute.form()) {
            case VARIABLE, OUTPUT ->
                value instanceof Expr.Read read
                        && read.variable().isWritable()
                        && (attribute.type().equals(ValueType.NULL)
                                || attribute.type().equals(value.type()));
            case ASSIGNMENT -> variable != null && variable.type().accepts(value.type());
            case MEASURE -> value.type().isNumber() || value.type().equals(ValueType.BOOL);
            default -> attribute.takes(value);
        };
    }
}
