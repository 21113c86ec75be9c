package dev.wits.schema.compiler;

import dev.wits.program.TypedNode;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the behaviours that the files give as values, which are those that a {@code Behavior} variable can come to hold. */
record BehaviorValues(Declarations declarations, Set<String> found) {
    static Set<String> in(List<CheckedNode> definitions, Declarations declarations) {
        BehaviorValues values = new BehaviorValues(declarations, new TreeSet<>());
        TypedNode.allIn(definitions).forEach(values::note);
        return values.found;
    }

    private void note(CheckedNode node) {
        if (node.text("Type").startsWith(ValueType.BEHAVIOR.name())) {
            declarations.valueType(node.text("Type")).ifPresent(type -> noteDefault(node.text("Default"), type));
        }
        Expr runsDirectly = node.values().get("Behavior");
        node.forEachExpr(expr -> {
            if (expr instanceof Expr.Constant constant && !expr.equals(runsDirectly)) {
                noteConstant(constant.value(), constant.type());
            }
        });
    }

    private void noteDefault(String text, ValueType type) {
        try {
            noteConstant(Literals.parse(text, type), type);
        } catch (BadValue ofAnEnum) {
            // Only an enum with a name like Behaviors gets here, and it names no behaviour.
        }
    }

    private void noteConstant(@Nullable Object value, ValueType type) {
        if (value instanceof List<?> items) {
            items.forEach(item -> noteConstant(item, type.item()));
        } else if (value instanceof String name && type.equals(ValueType.BEHAVIOR)) {
            found.add(name);
        }
    }
}
