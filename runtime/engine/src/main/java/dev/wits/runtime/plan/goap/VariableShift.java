package dev.wits.runtime.plan.goap;

import dev.wits.program.DeclaredType;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.tree.NodeContext;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A change of a variable in one direction. True is above false, and a table of facts goes up when it gains one. Values
 * with no order always shift both ways.
 *
 * @param values for a table, those of the facts in question that the file spells out; otherwise null
 */
record VariableShift(
        LinkedVariable variable, boolean up, @Nullable Map<String, @Nullable Object> values) {
    static VariableShift ofFacts(DeclaredType kind, boolean up, Map<String, Expr> given, NodeContext node) {
        Map<String, @Nullable Object> values = new HashMap<>();
        given.forEach((name, value) -> {
            if (value instanceof Expr.Constant constant && !constant.type().isList()) {
                values.put(name, ListElements.keyOf(constant.value()));
            }
        });
        LinkedVariable table = node.siteOf(node.source()).frame().facts().apply(kind);
        return new VariableShift(Objects.requireNonNull(table), up, values);
    }

    Set<VariableShift> eitherWay() {
        return Set.of(this, new VariableShift(variable, !up, values));
    }

    /** Tells whether one change could be among both of two sets. It is quickest if the second is the smaller. */
    static boolean overlap(Set<VariableShift> some, Set<VariableShift> others) {
        for (VariableShift other : others) {
            if (other.values == null ? some.contains(other) : some.stream().anyMatch(other::mayBeOfSameFact)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayBeOfSameFact(VariableShift other) {
        if (values == null || other.values == null || !variable.equals(other.variable) || up != other.up) {
            return false;
        }
        for (Map.Entry<String, @Nullable Object> value : values.entrySet()) {
            if (!Objects.equals(value.getValue(), other.values.getOrDefault(value.getKey(), value.getValue()))) {
                return false;
            }
        }
        return true;
    }
}
