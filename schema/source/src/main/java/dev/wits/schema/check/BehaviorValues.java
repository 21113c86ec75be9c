package dev.wits.schema.check;

import dev.wits.program.TypedNode;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the behaviours that the files give as values, which are those that a {@code Behavior} variable can come to hold. */
public final class BehaviorValues {
    private final Declarations declarations;
    private final Map<String, Location> found = new TreeMap<>();

    private BehaviorValues(Declarations declarations) {
        this.declarations = declarations;
    }

    /** Returns where each is first given, by name. */
    public static Map<String, Location> in(List<CheckedNode> definitions, Declarations declarations) {
        BehaviorValues values = new BehaviorValues(declarations);
        TypedNode.allIn(definitions).forEach(values::note);
        return values.found;
    }

    /** Returns the behaviours that a constant names. */
    static Stream<String> namedBy(@Nullable Object value, ValueType type) {
        if (value instanceof List<?> items) {
            return items.stream().flatMap(item -> namedBy(item, type.item()));
        }
        return value instanceof String name && type.equals(ValueType.BEHAVIOR) ? Stream.of(name) : Stream.empty();
    }

    private void note(CheckedNode node) {
        if (node.text("Type").startsWith(ValueType.BEHAVIOR.name())) {
            declarations.valueType(node.text("Type")).ifPresent(type -> noteDefault(node, type));
        }
        Expr runsDirectly = node.values().get("Behavior");
        node.forEachExpr(expr -> {
            if (expr instanceof Expr.Constant constant && JobFlow.holdsBehaviors(expr) && !expr.equals(runsDirectly)) {
                note(node, constant.value(), constant.type());
            }
        });
    }

    private void noteDefault(CheckedNode node, ValueType type) {
        try {
            note(node, Literals.parse(node.text("Default"), type), type);
        } catch (BadValue ofAnEnum) {
            // Only an enum with a name like Behaviors gets here, and it names no behaviour.
        }
    }

    private void note(CheckedNode node, @Nullable Object value, ValueType type) {
        namedBy(value, type)
                .forEach(name -> found.putIfAbsent(name, node.element().location()));
    }
}
