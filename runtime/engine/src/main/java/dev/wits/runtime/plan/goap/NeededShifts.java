package dev.wits.runtime.plan.goap;

import dev.wits.program.DeclaredType;
import dev.wits.program.FactQuery;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.tree.NodeContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The shifts of variables that matter to some expressions. For {@code wood >= 3}, only more wood does, and for a {@code hasFact} only gaining such a fact. */
final class NeededShifts {
    private final Set<VariableShift> shifts = new HashSet<>();
    private boolean opaque;
    private boolean ordered;

    /** How an expression's value is wanted to change. */
    private enum Direction {
        UP,
        DOWN,
        EITHER;

        Direction opposite() {
            return switch (this) {
                case UP -> DOWN;
                case DOWN -> UP;
                case EITHER -> EITHER;
            };
        }
    }

    private NeededShifts() {}

    /** Returns the shifts that could make a test true. */
    static NeededShifts toMeet(Expr test, NodeContext node) {
        NeededShifts needs = new NeededShifts();
        needs.add(test, Direction.UP, node);
        return needs;
    }

    /** Returns the shifts that could change the value of any of the expressions. */
    static NeededShifts toChange(List<Expr> expressions, NodeContext node) {
        NeededShifts needs = new NeededShifts();
        expressions.forEach(expr -> needs.add(expr, Direction.EITHER, node));
        return needs;
    }

    Set<VariableShift> shifts() {
        return shifts;
    }

    /** Tells whether other variables may matter too, through the game's code or a caller's expression. */
    boolean isOpaque() {
        return opaque;
    }

    /** Tells whether it may matter which of two facts is the older. */
    boolean isOrdered() {
        return ordered;
    }

    boolean mayBeMetBy(Set<VariableShift> possible) {
        return opaque || VariableShift.overlap(possible, shifts);
    }

    private void add(Expr expr, Direction wanted, NodeContext node) {
        if (expr instanceof Expr.Read) {
            add(node.link(expr), wanted);
            return;
        }
        FactQuery.of(expr).ifPresent(query -> add(query, wanted, node));
        opaque |= expr instanceof Expr.Call;
        for (int i = 0; i < expr.operands().size(); i++) {
            Direction ofOperand = expr instanceof Expr.Apply apply ? passDown(wanted, apply, i) : Direction.EITHER;
            add(expr.operands().get(i), ofOperand, node);
        }
    }

    private void add(Value read, Direction wanted) {
        if (read instanceof LinkedVariable variable) {
            add(new VariableShift(variable, wanted == Direction.UP, null), wanted == Direction.EITHER);
        } else if (!(read instanceof Constant)) {
            opaque = true;
            ordered = true;
        }
    }

    private void add(FactQuery query, Direction wanted, NodeContext node) {
        DeclaredType kind =
                node.library().palette().type(Namespace.FACT, query.kind()).orElseThrow();
        add(
                VariableShift.ofFacts(kind, wanted == Direction.UP, query.given(), node),
                wanted == Direction.EITHER || query.givesValue());
        ordered |= query.givesValue();
    }

    private void add(VariableShift shift, boolean eitherWay) {
        shifts.addAll(eitherWay ? shift.eitherWay() : Set.of(shift));
    }

    /** Returns how an operand must change for the result to change as wanted. */
    private static Direction passDown(Direction wanted, Expr.Apply apply, int operand) {
        return switch (apply.operation()) {
            case AND, OR, ADD, MIN, MAX -> wanted;
            case NOT, NEGATE -> wanted.opposite();
            case SUBTRACT, GREATER, AT_LEAST -> operand == 0 ? wanted : wanted.opposite();
            case LESS, AT_MOST -> operand == 0 ? wanted.opposite() : wanted;
            default -> Direction.EITHER;
        };
    }
}
