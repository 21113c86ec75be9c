package dev.wits.program.bundle;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Setting;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.catalogue.Variant;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads nodes, and checks each against the catalogue. */
final class NodeReader {
    private static final Set<String> MEMBERS =
            Set.of("id", "kind", "variant", "key", "settings", "arguments", "parts", "children");

    private final List<Origin> origins;
    private final Map<String, ExpressionReader> byBehavior;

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

    CompiledNode definition(JsonObject json, List<ElementType> kinds, ExpressionReader expressions) throws BadBundle {
        return read(json, kinds, Optional.empty(), expressions);
    }

    private CompiledNode read(
            JsonObject json, List<ElementType> kinds, Optional<ElementType> parent, ExpressionReader around)
            throws BadBundle {
        json.allow(MEMBERS);
        ElementType type = kindOf(json, kinds);
        String variant = json.get("variant", String.class, "");
        if (!variant.isEmpty()
                && Variant.in(type.typeNamespace())
                        .noneMatch(known -> known.name().equals(variant))) {
            throw json.damaged(type.name() + " has no variant " + Spelling.quote(variant));
        }
        JsonObject settings = json.object("settings");
        ExpressionReader expressions = !type.isTreeNode() && settings.get("Behavior") instanceof String spawned
                ? byBehavior.getOrDefault(spawned, around)
                : around;
        Map<String, Expr> arguments = new HashMap<>();
        JsonObject given = json.object("arguments");
        for (String name : given.names()) {
            arguments.put(name, expressions.read(given.get(name), given));
        }
        List<CompiledNode> children =
                readAll(json.list("children", JsonObject.class), TreeNodes.ALL, type, expressions);
        if (children.size() < type.children().fewest()
                || children.size() > type.children().most()) {
            throw json.damaged(type.name() + " cannot have " + children.size() + " children");
        }
        return new CompiledNode(
                type,
                variant,
                settings(settings, Setting.of(type, variant, parent), expressions),
                arguments,
                children,
                readAll(json.list("parts", JsonObject.class), type.parts(), type, expressions),
                json.text("key"),
                json.itemOf(origins, json.get("id"), "node in the source map with the id"));
    }

    private List<CompiledNode> readAll(
            List<JsonObject> nodes, List<ElementType> kinds, ElementType parent, ExpressionReader expressions)
            throws BadBundle {
        List<CompiledNode> read = new ArrayList<>(nodes.size());
        for (JsonObject node : nodes) {
            read.add(read(node, kinds, Optional.of(parent), expressions));
        }
        return read;
    }

    private static ElementType kindOf(JsonObject json, List<ElementType> kinds) throws BadBundle {
        String name = json.text("kind");
        for (ElementType kind : kinds) {
            if (kind.name().equals(name) && Setting.isCompiled(kind)) {
                return kind;
            }
        }
        throw json.damaged(Spelling.quote(name) + " cannot stand here");
    }

    private static Map<String, Expr> settings(JsonObject json, List<Setting> known, ExpressionReader expressions)
            throws BadBundle {
        Map<String, Expr> values = new HashMap<>();
        for (Setting setting : known) {
            if (json.has(setting.name())) {
                Expr value = setting(json, setting, expressions);
                if (!fits(value, setting.attribute(), values.get("Variable"))) {
                    throw json.damaged("the value of " + setting.name() + " does not fit");
                }
                values.put(setting.name(), value);
            } else if (setting.required()) {
                throw json.damaged(Spelling.quote(setting.name()) + " is missing");
            }
        }
        if (values.size() < json.names().size()) {
            json.allow(values.keySet());
        }
        return values;
    }

    private static Expr setting(JsonObject json, Setting setting, ExpressionReader expressions) throws BadBundle {
        Object value = json.get(setting.name());
        ValueType type = setting.attribute().type();
        if (!setting.isFixed()) {
            return expressions.read(value, json);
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
                value instanceof Expr.Read read && read.variable().isWritable();
            case ASSIGNMENT -> variable != null && variable.type().accepts(value.type());
            case MEASURE -> value.type().isNumber() || value.type().equals(ValueType.BOOL);
            default -> attribute.takes(value);
        };
    }
}
