package dev.wits.runtime.expression;

import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;

/** The commonest comparison, a number in a variable against a constant, as one test of whether it lies in a range. */
final class Bounds extends Value {
    private final LinkedVariable variable;
    private final double lowest;
    private final double highest;
    private final boolean inside;

    private Bounds(LinkedVariable variable, double lowest, double highest, boolean inside) {
        super(ValueType.BOOL);
        this.variable = variable;
        this.lowest = lowest;
        this.highest = highest;
        this.inside = inside;
    }

    static Bounds of(Operation comparison, LinkedVariable variable, double limit) {
        return switch (comparison) {
            case LESS -> new Bounds(variable, limit, Double.POSITIVE_INFINITY, false);
            case AT_LEAST -> new Bounds(variable, limit, Double.POSITIVE_INFINITY, true);
            case GREATER -> new Bounds(variable, Double.NEGATIVE_INFINITY, limit, false);
            case AT_MOST -> new Bounds(variable, Double.NEGATIVE_INFINITY, limit, true);
            case NOT_EQUAL -> new Bounds(variable, limit, limit, false);
            default -> new Bounds(variable, limit, limit, true);
        };
    }

    Bounds negated() {
        return new Bounds(variable, lowest, highest, !inside);
    }

    @Override
    public boolean bool(LiveAgent agent) {
        double value = variable.number(agent);
        return (value >= lowest && value <= highest) == inside;
    }
}
