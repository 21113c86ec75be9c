package dev.wits.program.bundle;

import static dev.wits.program.value.ValueType.BOOL;
import static dev.wits.program.value.ValueType.DURATION;
import static dev.wits.program.value.ValueType.FLOAT;
import static dev.wits.program.value.ValueType.INT;
import static dev.wits.program.value.ValueType.STRING;
import static dev.wits.program.value.ValueType.TARGET;
import static dev.wits.program.value.ValueType.VECTOR;

import dev.wits.program.FactQuery;
import dev.wits.program.Palette;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import java.util.List;

/** Tells whether an operation in a bundle has operands that an engine can give its type from. */
record OperandTypes(ValueType result, List<Expr> operands) {
    static boolean fit(Expr.Apply apply, Palette palette) {
        OperandTypes it = new OperandTypes(apply.type(), apply.operands());
        ValueType result = apply.type();
        int count = apply.operands().size();
        ValueType last =
                count == 0 ? ValueType.NULL : apply.operands().get(count - 1).type();
        ValueType first = count == 0 ? ValueType.NULL : apply.operands().get(0).type();
        return switch (apply.operation()) {
            case CHOOSE -> it.is(result, BOOL, result, result);
            case OR, AND -> it.is(BOOL, BOOL, BOOL);
            case NOT -> it.is(BOOL, BOOL);
            case EQUAL, NOT_EQUAL -> result.equals(BOOL) && count == 2 && areComparable(first, last);
            case LESS, AT_MOST, GREATER, AT_LEAST -> it.is(BOOL, FLOAT, FLOAT) || it.is(BOOL, STRING, STRING);
            case ADD, SUBTRACT -> it.isArithmetic(2) || it.is(VECTOR, VECTOR, VECTOR);
            case MULTIPLY -> it.isArithmetic(2) || it.is(VECTOR, VECTOR, FLOAT) || it.is(VECTOR, FLOAT, VECTOR);
            case DIVIDE -> it.is(FLOAT, FLOAT, FLOAT) || it.is(VECTOR, VECTOR, FLOAT);
            case REMAINDER, MIN, MAX -> it.isArithmetic(2);
            case NEGATE -> it.isArithmetic(1) || it.is(VECTOR, VECTOR);
            case ABS -> it.isArithmetic(1);
            case CLAMP -> it.isArithmetic(3);
            case POW -> it.is(FLOAT, FLOAT, FLOAT);
            case JOIN -> result.equals(STRING);
            case LIST -> result.isList() && (count == 0 || holdsItems(result)) && it.areAll(result.item());
            case INDEX -> first.isList() && it.is(first.item(), first, INT);
            case APPEND, WITHOUT ->
                holdsItems(result) && (it.is(result, result, result) || it.is(result, result, result.item()));
            case SIZE -> first.isList() && it.is(INT, first);
            case CONTAINS -> holdsItems(first) && it.is(BOOL, first, first.item());
            case TO_FLOAT -> it.is(FLOAT, STRING) || it.is(FLOAT, STRING, FLOAT);
            case TO_INT -> it.is(INT, FLOAT);
            case TO_TEXT -> it.is(STRING, FLOAT, INT);
            case EVENT_NAME -> it.is(STRING);
            case DISTANCE -> it.is(FLOAT, TARGET, TARGET);
            case VECTOR -> it.is(VECTOR, FLOAT, FLOAT) || it.is(VECTOR, FLOAT, FLOAT, FLOAT);
            case ENTITY -> it.is(TARGET, STRING);
            case OBJECT -> result.isObject() && it.is(result, STRING);
            case IN_STATE -> it.is(BOOL, STRING) && apply.operands().get(0) instanceof Expr.Constant;
            case HAS_FACT, COUNT_FACTS, FACT_VALUE ->
                FactQuery.of(apply).orElseThrow().fits(palette);
            case IN_REGION -> it.is(BOOL, TARGET, STRING);
            case SELF, CANDIDATE -> it.is(TARGET);
            case TIME, DELTA_TIME, TIME_IN_STATE -> it.is(DURATION);
        };
    }

    private boolean is(ValueType gives, ValueType... takes) {
        boolean fits = result.equals(gives) && operands.size() == takes.length;
        for (int i = 0; fits && i < takes.length; i++) {
            fits = takes[i].accepts(operands.get(i).type());
        }
        return fits;
    }

    private boolean isArithmetic(int count) {
        return result.isNumber() && operands.size() == count && areAll(result);
    }

    private boolean areAll(ValueType type) {
        for (Expr operand : operands) {
            if (!type.accepts(operand.type())) {
                return false;
            }
        }
        return true;
    }

    private static boolean holdsItems(ValueType type) {
        return type.isList() && !type.item().equals(ValueType.NULL);
    }

    private static boolean areComparable(ValueType a, ValueType b) {
        return (a.kind() == b.kind()
                        && !a.itemOrSelf().isObject()
                        && !b.itemOrSelf().isObject())
                || a.accepts(b)
                || b.accepts(a)
                || a.equals(ValueType.NULL)
                || b.equals(ValueType.NULL);
    }
}
