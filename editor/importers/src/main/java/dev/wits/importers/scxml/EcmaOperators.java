package dev.wits.importers.scxml;

import dev.wits.importers.scxml.EcmaValue.Kind;
import dev.wits.schema.value.BadValue;
import java.util.List;

/** Spells out what ECMAScript's operators and {@code Math} do, with the conversions that they make unasked. */
final class EcmaOperators {
    private static final EcmaValue ZERO = EcmaValue.number(0);
    private static final EcmaValue ONE = EcmaValue.number(1);

    private EcmaOperators() {}

    static EcmaValue prefix(String operator, EcmaValue operand) throws BadValue {
        return switch (operator) {
            case "!" -> operand.not();
            case "+" -> operand.asNumber();
            case "-" -> negate(operand.asNumber());
            default -> typeOf(operand);
        };
    }

    private static EcmaValue negate(EcmaValue number) throws BadValue {
        if (number.literal().isPresent()) {
            return EcmaValue.number(-Double.parseDouble(number.literal().get()));
        }
        return EcmaValue.of("-" + number.asFloat().at(EcmaValue.ATOM), Kind.NUMBER, EcmaValue.PREFIX, false);
    }

    private static EcmaValue typeOf(EcmaValue operand) throws BadValue {
        EcmaValue word = EcmaValue.string(definite(operand).kind().word);
        return operand.definedWhen().equals("true")
                ? word
                : operand.defined().choose(word, EcmaValue.string("undefined"));
    }

    /** Returns a term that has one type. */
    private static EcmaValue definite(EcmaValue term) throws BadValue {
        return term.kind() == Kind.OBJECT ? term : term.value();
    }

    static EcmaValue infix(String operator, EcmaValue left, EcmaValue right) throws BadValue {
        return switch (operator) {
            case "||", "&&" -> logic(operator, left, right);
            case "==", "===", "!=", "!==" -> equality(operator, left, right);
            case "<", "<=", ">", ">=" ->
                left.kind() == Kind.STRING && right.kind() == Kind.STRING
                        ? left.infix(operator, EcmaValue.ORDER, right, Kind.BOOL)
                        : left.asNumber().infix(operator, EcmaValue.ORDER, right.asNumber(), Kind.BOOL);
            case "**" -> call("pow", left, right);
            default -> arithmetic(operator, left, right);
        };
    }

    static EcmaValue choice(EcmaValue condition, EcmaValue yes, EcmaValue no) {
        if (yes.kind() == no.kind() && yes.kind() != Kind.UNDEFINED && yes.kind() != Kind.OBJECT) {
            return condition.asBool().choose(yes, no);
        }
        return EcmaValue.of(
                condition.asBool().choose(yes.asBool(), no.asBool()).text(), Kind.MIXED, EcmaValue.CHOICE, false);
    }

    /** These give one of their operands, which need not be a boolean. */
    private static EcmaValue logic(String operator, EcmaValue left, EcmaValue right) {
        boolean or = operator.equals("||");
        boolean alike = left.kind() == right.kind();
        if (alike && (left.kind() == Kind.NUMBER || left.kind() == Kind.STRING)) {
            return or ? choice(left, left, right) : choice(left, right, left);
        }
        Kind kind = alike && left.kind() == Kind.BOOL ? Kind.BOOL : Kind.MIXED;
        return left.asBool().infix(operator, or ? EcmaValue.OR : EcmaValue.AND, right.asBool(), kind);
    }

    private static EcmaValue equality(String operator, EcmaValue left, EcmaValue right) throws BadValue {
        String plain = operator.substring(0, 2);
        if (left.kind() == Kind.UNDEFINED || right.kind() == Kind.UNDEFINED) {
            EcmaValue other = left.kind() == Kind.UNDEFINED ? right : left;
            EcmaValue defined = other.kind() == Kind.UNDEFINED
                    ? other.defined()
                    : definite(other).defined();
            return plain.equals("==") ? defined.not() : defined;
        }
        if (left.value().kind() == right.value().kind()) {
            return left.infix(plain, EcmaValue.EQUALITY, right, Kind.BOOL);
        }
        return operator.equals(plain)
                ? left.asNumber().infix(plain, EcmaValue.EQUALITY, right.asNumber(), Kind.BOOL)
                : EcmaValue.bool(plain.equals("!="));
    }

    private static EcmaValue arithmetic(String operator, EcmaValue left, EcmaValue right) throws BadValue {
        if (operator.equals("+") && (left.isText() || right.isText())) {
            return left.spelt().infix("+", EcmaValue.SUM, right.spelt(), Kind.STRING);
        }
        EcmaValue second = right.asNumber();
        EcmaValue first = second.whole() && !operator.equals("/") ? left.asFloat() : left.asNumber();
        return first.infix(operator, "+-".contains(operator) ? EcmaValue.SUM : EcmaValue.PRODUCT, second, Kind.NUMBER);
    }

    static EcmaValue constant(String name) throws BadValue {
        return EcmaValue.number(
                switch (name) {
                    case "PI" -> Math.PI;
                    case "E" -> Math.E;
                    case "SQRT2" -> Math.sqrt(2);
                    default -> throw new BadValue("Math." + name + " cannot be translated; write its value");
                });
    }

    static EcmaValue math(String name, List<EcmaValue> arguments) throws BadValue {
        if ((name.equals("min") || name.equals("max")) && !arguments.isEmpty()) {
            EcmaValue result = arguments.get(0).asNumber();
            for (EcmaValue next : arguments.subList(1, arguments.size())) {
                result = call(name, result, next);
            }
            return result;
        }
        if (name.equals("pow") && arguments.size() == 2) {
            return call("pow", arguments.get(0), arguments.get(1));
        }
        if (arguments.size() != 1) {
            throw unknown(name, arguments.size());
        }
        EcmaValue x = arguments.get(0).asFloat();
        return switch (name) {
            case "abs" -> EcmaValue.of("abs(" + x.text() + ")", Kind.NUMBER, EcmaValue.ATOM, false);
            case "sqrt" -> call("pow", x, EcmaValue.number(0.5));
            case "exp" -> call("pow", constant("E"), x);
            case "sign" -> infix("-", infix(">", x, ZERO), infix("<", x, ZERO));
            case "trunc" -> truncate(x);
            case "floor" -> infix("-", truncate(x), infix("<", fraction(x), ZERO));
            case "ceil" -> infix("+", truncate(x), infix(">", fraction(x), ZERO));
            case "round" -> math("floor", List.of(infix("+", x, EcmaValue.number(0.5))));
            default -> throw unknown(name, 1);
        };
    }

    private static EcmaValue fraction(EcmaValue x) throws BadValue {
        return infix("%", x, ONE);
    }

    private static EcmaValue truncate(EcmaValue x) throws BadValue {
        return infix("-", x, fraction(x));
    }

    private static EcmaValue call(String function, EcmaValue left, EcmaValue right) throws BadValue {
        EcmaValue first = left.asNumber();
        EcmaValue second = right.asNumber();
        boolean whole = !function.equals("pow") && first.whole() && second.whole();
        return EcmaValue.of(
                function + "(" + first.text() + ", " + second.text() + ")", Kind.NUMBER, EcmaValue.ATOM, whole);
    }

    private static BadValue unknown(String name, int count) {
        return new BadValue(
                "Math." + name + " of " + count + (count == 1 ? " value" : " values") + " cannot be translated; use"
                        + " pow(a, b), min, max, or one value in abs, sqrt, exp, sign, trunc, floor, ceil or round");
    }
}
