package dev.wits.runtime.expression;

import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;

/** Operators and functions on numbers. Ints wrap round, as Groovy's do; a Float that is not finite is a fault. */
public final class Arithmetic extends Value {
    private static final FaultException BY_ZERO =
            new FaultException("a division by zero; check that the divisor is not 0 first");
    private static final FaultException NOT_FINITE =
            new FaultException("the result is not a finite number; check the values that go into it");

    private final Operation operation;
    private final boolean whole;
    private final Value left;
    private final Value right;

    Arithmetic(Operation operation, ValueType type, Value left, Value right) {
        super(type);
        this.operation = operation;
        this.whole = type.kind() == ValueType.Kind.INT;
        this.left = left;
        this.right = right;
    }

    /** Applies an operation that has one operand. */
    static Value of(Operation operation, ValueType type, Value operand) {
        return new Arithmetic(operation, type, operand, new Constant(ValueType.INT, 0));
    }

    static Value clamp(ValueType type, Value value, Value lowest, Value highest) {
        return new Arithmetic(Operation.MIN, type, new Arithmetic(Operation.MAX, type, value, lowest), highest);
    }

    public static double finite(double result) {
        if (!Double.isFinite(result)) {
            throw NOT_FINITE;
        }
        return result;
    }

    static double divisor(double number) {
        if (number == 0) {
            throw BY_ZERO;
        }
        return number;
    }

    @Override
    public int whole(LiveAgent agent) {
        int a = left.whole(agent);
        int b = right.whole(agent);
        return switch (operation) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case REMAINDER -> a % (int) divisor(b);
            case NEGATE -> -a;
            case ABS -> Math.abs(a);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            default -> throw new IllegalStateException(operation + " does not give an Int");
        };
    }

    @Override
    public double number(LiveAgent agent) {
        if (whole) {
            return whole(agent);
        }
        double a = left.number(agent);
        double b = right.number(agent);
        return finite(
                switch (operation) {
                    case ADD -> a + b;
                    case SUBTRACT -> a - b;
                    case MULTIPLY -> a * b;
                    case DIVIDE -> a / divisor(b);
                    case REMAINDER -> a % divisor(b);
                    case NEGATE -> -a;
                    case ABS -> Math.abs(a);
                    case MIN -> Math.min(a, b);
                    case MAX -> Math.max(a, b);
                    case POW -> StrictMath.pow(a, b);
                    default -> throw new IllegalStateException(operation + " does not give a Float");
                });
    }
}
