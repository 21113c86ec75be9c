package dev.wits.workspace.importing;

import dev.wits.program.value.ValueType;
import dev.wits.workspace.importing.Guess.Use;
import java.util.Optional;
import java.util.stream.Stream;

/** What the operators of BehaviorTree.CPP's scripts mean. */
final class BtcppOperators {
    /** Numbers are equal if they differ by no more than the epsilon of a C++ float. */
    private static final String EPSILON = "1.1920929e-7";

    private BtcppOperators() {}

    static Formula binary(String operator, Formula left, Formula right) {
        return switch (operator) {
            case "&&", "||" ->
                Formula.of(inChain(left, operator) + " " + operator + " " + inChain(right, operator), ValueType.BOOL);
            case ".." -> infix(left.readAs(ValueType.STRING), "+", right.readAs(ValueType.STRING), ValueType.STRING);
            case "+" -> sum(left, right);
            case "-", "*", "/" -> arithmetic(operator, left, right);
            default -> comparison(operator, left, right);
        };
    }

    /** Any text but the empty one chooses the first, even {@code false}. */
    static Formula choice(Formula test, Formula yes, Formula no) {
        Formula holds = test.isText() ? comparison("!=", test, Formula.ofText("")) : test.truth();
        ValueType type = Guess.wider(yes.type(), no.type());
        String text = holds.operand() + " ? " + yes.as(type).operand() + " : "
                + no.as(type).operand();
        return Formula.of(text, type).decidedBy(yes, no);
    }

    static Formula negative(Formula value) {
        return value.literal() != null && !value.isText() && value.isBare()
                ? Formula.ofNumber("-" + value.literal())
                : arithmetic("*", Formula.ofNumber("-1.0"), value);
    }

    /** Returns whether a {@code Switch} of version 4 takes a case: if the texts are equal, or the numbers that they spell. */
    static Formula matches(Formula variable, Formula value) {
        if (value.literal() != null && !Guess.typeOf(value.literal()).isNumber()) {
            return comparison("==", variable.isSure() ? variable.readAs(ValueType.STRING) : variable, value);
        }
        Formula sameNumber = comparison("==", numberIn(variable, "1e300"), numberIn(value, "-1e300"));
        boolean mayBeWords = value.literal() == null
                && variable.type().equals(ValueType.STRING)
                && value.type().equals(ValueType.STRING);
        return mayBeWords ? binary("||", infix(variable, "==", value, ValueType.BOOL), sameNumber) : sameNumber;
    }

    /** Reads a number, where text that spells none gives one that nothing equals. */
    private static Formula numberIn(Formula value, String otherwise) {
        if (value.literal() != null && Guess.typeOf(value.literal()).isNumber()) {
            return value.as(ValueType.FLOAT);
        }
        if (value.variable() != null) {
            value.variable().learn(Use.READ, ValueType.FLOAT);
        }
        Formula known = value.isText() && value.type().equals(ValueType.BOOL) ? value.readAs(ValueType.STRING) : value;
        return known.type().equals(ValueType.STRING)
                ? Formula.ofCall("toFloat(" + known.text() + ", " + otherwise + ")", ValueType.FLOAT)
                : known;
    }

    private static Formula sum(Formula left, Formula right) {
        if (areTexts(left, right)) {
            return binary("..", left, right);
        }
        if (left.isWords() || right.isWords()) {
            throw new Untranslatable("+ does not join text and a number");
        }
        Formula sum = arithmetic("+", left, right);
        return left.isSure() || right.isSure() ? sum : sum.decidedBy(left, right);
    }

    /** The library reckons in doubles, whereas two Ints would wrap round. */
    private static Formula arithmetic(String operator, Formula left, Formula right) {
        Formula one = left.readAs(ValueType.FLOAT);
        Formula other = right.readAs(ValueType.FLOAT);
        if (!operator.equals("/")
                && one.type().equals(ValueType.INT)
                && other.type().equals(ValueType.INT)) {
            other = other.literal() != null
                    ? Formula.ofNumber(other.text() + ".0")
                    : Formula.of("1.0 * " + other.operand(), ValueType.FLOAT);
        }
        return infix(one, operator, other, ValueType.FLOAT);
    }

    private static Formula comparison(String operator, Formula left, Formula right) {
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
        Formula one = left.readAs(ValueType.FLOAT);
        Formula other = right.readAs(ValueType.FLOAT);
        if (!isEquality || (one.type().equals(ValueType.INT) && other.type().equals(ValueType.INT))) {
            return infix(one, operator, other, ValueType.BOOL);
        }
        String gap = "abs(" + one.operand() + " - " + other.operand() + ")";
        return Formula.of(gap + (operator.equals("==") ? " <= " : " > ") + EPSILON, ValueType.BOOL);
    }

    private static boolean areTexts(Formula left, Formula right) {
        return (left.isText() && right.isText())
                || (left.isWords() && !right.isSure())
                || (right.isWords() && !left.isSure());
    }

    private static boolean areTruths(Formula sure, Formula other) {
        Guess guess = other.variable();
        boolean mayBeNumber = other.isSure()
                ? other.type().isNumber()
                : guess != null && guess.has(Use.READ) && guess.type().isNumber();
        return sure.isSure() && sure.type().equals(ValueType.BOOL) && !mayBeNumber;
    }

    private static Formula infix(Formula left, String operator, Formula right, ValueType type) {
        return Formula.of(left.operand() + " " + operator + " " + right.operand(), type);
    }

    /** Comparisons bind tighter than either, and so need no brackets. */
    private static String inChain(Formula operand, String operator) {
        Formula test = operand.truth();
        boolean needsBrackets = test.text().contains("?")
                || (operator.equals("&&") && test.text().contains("||"));
        return needsBrackets ? test.operand() : test.text();
    }
}
