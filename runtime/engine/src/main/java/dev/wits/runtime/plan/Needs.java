package dev.wits.runtime.plan;

import dev.wits.program.expression.Expr;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.tree.Blueprint;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The shifts of variables that matter to some expressions. For {@code wood >= 3}, only more wood does. */
final class Needs {
    private final Set<Shift> shifts = new HashSet<>();
    private boolean opaque;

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

    private Needs() {}

    /** Returns the shifts that could make a test true. */
    static Needs toMeet(Expr test, Blueprint node) {
        Needs needs = new Needs();
        needs.add(test, Direction.UP, node);
        return needs;
    }

    /** Returns the shifts that could change the value of any of the expressions. */
    static Needs toChange(List<Expr> expressions, Blueprint node) {
        Needs needs = new Needs();
        expressions.forEach(expr -> needs.add(expr, Direction.EITHER, node));
        return needs;
    }

    Set<Shift> shifts() {
        return shifts;
    }

    /** Tells whether other variables may matter too, through the game's code or a caller's expression. */
    boolean isOpaque() {
        return opaque;
    }

    boolean mayBeMetBy(Set<Shift> possible) {
        return opaque || !Collections.disjoint(possible, shifts);
    }

    private void add(Expr expr, Direction wanted, Blueprint node) {
        if (expr instanceof Expr.Read) {
            add(node.link(expr), wanted);
            return;
        }
        opaque |= expr instanceof Expr.Call;
        for (int i = 0; i < expr.operands().size(); i++) {
            Direction ofOperand = expr instanceof Expr.Apply apply ? passDown(wanted, apply, i) : Direction.EITHER;
            add(expr.operands().get(i), ofOperand, node);
        }
    }

    private void add(Value read, Direction wanted) {
        if (!(read instanceof Cell variable)) {
            opaque |= !(read instanceof Constant);
        } else if (wanted == Direction.EITHER) {
            shifts.addAll(Shift.eitherWay(variable));
        } else {
            shifts.add(new Shift(variable, wanted == Direction.UP));
        }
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
