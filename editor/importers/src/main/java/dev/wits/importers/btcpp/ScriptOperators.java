package dev.wits.importers.btcpp;

import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.InferredType.Use;
import dev.wits.program.value.ValueType;
import java.util.Optional;
import java.util.stream.Stream;

/** What the operators of BehaviorTree.CPP's scripts mean. */
final class ScriptOperators {
    /** Numbers are equal if they differ by no more than the epsilon of a C++ float. */
    private static final String EPSILON = "1.1920929e-7";

    private ScriptOperators() {}

    static ScriptValue binary(String operator, ScriptValue left, ScriptValue right) {
        return switch (operator) {
            case "&&", "||" ->
                ScriptValue.of(
                        inChain(left, operator) + " " + operator + " " + inChain(right, operator), ValueType.BOOL);
            case ".." -> infix(left.readAs(ValueType.STRING), "+", right.readAs(ValueType.STRING), ValueType.STRING);
            case "+" -> sum(left, right);
            case "-", "*", "/" -> arithmetic(operator, left, right);
            default -> comparison(operator, left, right);
        };
    }

    /** Any text but the empty one chooses the first, even {@code false}. */
    static ScriptValue choice(ScriptValue test, ScriptValue yes, ScriptValue no) {
        ScriptValue holds = test.isText() ? comparison("!=", test, ScriptValue.ofText("")) : test.truth();
        ValueType type = InferredType.wider(yes.type(), no.type());
        String text = holds.operand() + " ? " + yes.as(type).operand() + " : "
                + no.as(type).operand();
        return ScriptValue.of(text, type).decidedBy(yes, no);
    }

    static ScriptValue negative(ScriptValue value) {
        return value.literal() != null && !value.isText() && value.isBare()
                ? ScriptValue.ofNumber("-" + value.literal())
                : arithmetic("*", ScriptValue.ofNumber("-1.0"), value);
    }

    /** Returns whether a {@code Switch} of version 4 takes a case: if the texts are equal, or the numbers that they spell. */
    static ScriptValue matches(ScriptValue variable, ScriptValue value) {
        if (value.literal() != null && !InferredType.typeOf(value.literal()).isNumber()) {
            return comparison("==", variable.isSure() ? variable.readAs(ValueType.STRING) : variable, value);
        }
        ScriptValue sameNumber = comparison("==", numberIn(variable, "1e300"), numberIn(value, "-1e300"));
        boolean mayBeWords = value.literal() == null
                && variable.type().equals(ValueType.STRING)
                && value.type().equals(ValueType.STRING);
        return mayBeWords ? binary("||", infix(variable, "==", value, ValueType.BOOL), sameNumber) : sameNumber;
    }

    /** Reads a number, where text that spells none gives one that nothing equals. */
    private static ScriptValue numberIn(ScriptValue value, String otherwise) {
        if (value.literal() != null && InferredType.typeOf(value.literal()).isNumber()) {
            return value.as(ValueType.FLOAT);
        }
        if (value.variable() != null) {
            value.variable().learn(Use.READ, ValueType.FLOAT);
        }
        ScriptValue known =
                value.isText() && value.type().equals(ValueType.BOOL) ? value.readAs(ValueType.STRING) : value;
        return known.type().equals(ValueType.STRING)
                ? ScriptValue.ofCall("toFloat(" + known.text() + ", " + otherwise + ")", ValueType.FLOAT)
                : known;
    }

    private static ScriptValue sum(ScriptValue left, ScriptValue right) {
        if (areTexts(left, right)) {
            return binary("..", left, right);
        }
        if (left.isWords() || right.isWords()) {
            throw new Untranslatable("+ does not join text and a number");
        }
        ScriptValue sum = arithmetic("+", left, right);
        return left.isSure() || right.isSure() ? sum : sum.decidedBy(left, right);
    }

    /** The library reckons in doubles, whereas two Ints would wrap round. */
    private static ScriptValue arithmetic(String operator, ScriptValue left, ScriptValue right) {
        ScriptValue one = left.readAs(ValueType.FLOAT);
        ScriptValue other = right.readAs(ValueType.FLOAT);
        if (!operator.equals("/")
                && one.type().equals(ValueType.INT)
                && other.type().equals(ValueType.INT)) {
            other = other.literal() != null
                    ? ScriptValue.ofNumber(other.text() + ".0")
                    : ScriptValue.of("1.0 * " + other.operand(), ValueType.FLOAT);
        }
        return infix(one, operator, other, ValueType.FLOAT);
    }

    private static ScriptValue comparison(String operator, ScriptValue left, ScriptValue right) {
        if (areTexts(left, right)) {
            Stream.of(left, right)
                    .flatMap(side -> Optional.ofNullable(side.variable()).stream())
                    .filter(guess -> !guess.isSure())
                    .forEach(guess -> guess.learn(Use.READ, ValueType.STRING));
            return infix(left.readAs(ValueType.STRING), operator, right.readAs(ValueType.STRING), ValueType.BOOL);
        }
        boolean isEquality = operator.equals("==") || operator.equals("!=");
        if (isEquality && (areTruths(left, right) || areTruths(right, left))) {
            return infix(left.truth(), operator, right.truth(), ValueType.BOOL);
        }
        ScriptValue one = left.readAs(ValueType.FLOAT);
        ScriptValue other = right.readAs(ValueType.FLOAT);
        if (!isEquality || (one.type().equals(ValueType.INT) && other.type().equals(ValueType.INT))) {
            return infix(one, operator, other, ValueType.BOOL);
        }
        String gap = "abs(" + one.operand() + " - " + other.operand() + ")";
        return ScriptValue.of(gap + (operator.equals("==") ? " <= " : " > ") + EPSILON, ValueType.BOOL);
    }

    private static boolean areTexts(ScriptValue left, ScriptValue right) {
        return (left.isText() && right.isText())
                || (left.isWords() && !right.isSure())
                || (right.isWords() && !left.isSure());
    }

    private static boolean areTruths(ScriptValue sure, ScriptValue other) {
        InferredType guess = other.variable();
        boolean mayBeNumber = other.isSure()
                ? other.type().isNumber()
                : guess != null && guess.has(Use.READ) && guess.type().isNumber();
        return sure.isSure() && sure.type().equals(ValueType.BOOL) && !mayBeNumber;
    }

    private static ScriptValue infix(ScriptValue left, String operator, ScriptValue right, ValueType type) {
        return ScriptValue.of(left.operand() + " " + operator + " " + right.operand(), type);
    }

    /** Comparisons bind tighter than either, and so need no brackets. */
    private static String inChain(ScriptValue operand, String operator) {
        ScriptValue test = operand.truth();
        boolean needsBrackets = test.text().contains("?")
                || (operator.equals("&&") && test.text().contains("||"));
        return needsBrackets ? test.operand() : test.text();
    }
}
