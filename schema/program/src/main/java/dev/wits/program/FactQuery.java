package dev.wits.program;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An operation that reads facts, taken apart. Its operands are the name of the kind, then a name and a value for each
 * value that a fact must have, and last the name of the value that it gives, if it gives one.
 */
public final class FactQuery {
    private final Expr.Apply apply;
    private final List<Expr> operands;

    private FactQuery(Expr.Apply apply) {
        this.apply = apply;
        this.operands = apply.operands();
    }

    public static Optional<FactQuery> of(Expr expr) {
        return expr instanceof Expr.Apply apply && apply.operation().readsFacts()
                ? Optional.of(new FactQuery(apply))
                : Optional.empty();
    }

    public String kind() {
        return TypedNode.textOf(operands.get(0));
    }

    /** Returns the values that a fact must have, by name and as written. */
    public Map<String, Expr> given() {
        Map<String, Expr> given = new LinkedHashMap<>();
        for (int i = 2; i < operands.size(); i += 2) {
            given.put(TypedNode.textOf(operands.get(i - 1)), operands.get(i));
        }
        return given;
    }

    /** Tells whether it gives a value of the oldest fact that fits, rather than asking how many do. */
    public boolean givesValue() {
        return apply.operation() == Operation.FACT_VALUE;
    }

    /** Returns the name of the value that it gives, or "". */
    public String wanted() {
        return givesValue() ? TypedNode.textOf(operands.get(operands.size() - 1)) : "";
    }

    /** Tells whether one that was read from a bundle names only what is declared, with the right types. */
    public boolean fits(Palette palette) {
        Map<String, Expr> unchecked = given();
        if (operands.size() != 2 * unchecked.size() + (givesValue() ? 2 : 1)) {
            return false;
        }
        DeclaredType kind = palette.type(Namespace.FACT, kind()).orElse(null);
        if (kind == null) {
            return false;
        }
        boolean fits = !givesValue()
                && apply.type().equals(apply.operation() == Operation.HAS_FACT ? ValueType.BOOL : ValueType.INT);
        for (Parameter parameter : kind.parameters()) {
            Expr value = unchecked.get(parameter.name());
            if (value != null && parameter.type().accepts(value.type())) {
                unchecked.remove(parameter.name());
            }
            fits |= parameter.name().equals(wanted()) && parameter.type().equals(apply.type());
        }
        return fits && unchecked.isEmpty();
    }
}
