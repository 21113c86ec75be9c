package dev.wits.importers.scxml;

import dev.wits.importers.scxml.Term.Kind;
import dev.wits.schema.value.BadValue;
import java.util.List;

/** Spells out what ECMAScript's operators and {@code Math} do, with the conversions that they make unasked. */
final class EcmaOperators {
    private static final Term ZERO = Term.number(0);
    private static final Term ONE = Term.number(1);

    private EcmaOperators() {}

    static Term prefix(String operator, Term operand) throws BadValue {
        return switch (operator) {
            case "!" -> operand.not();
            case "+" -> operand.asNumber();
            case "-" -> negate(operand.asNumber());
            default -> typeOf(operand);
        };
    }

    private static Term negate(Term number) throws BadValue {
        if (number.literal().isPresent()) {
            return Term.number(-Double.parseDouble(number.literal().get()));
        }
        return Term.of("-" + number.asFloat().at(Term.ATOM), Kind.NUMBER, Term.PREFIX, false);
    }

    private static Term typeOf(Term operand) throws BadValue {
        Term word = Term.string(definite(operand).kind().word);
        return operand.definedWhen().equals("true") ? word : operand.defined().choose(word, Term.string("undefined"));
    }

    /** Returns a term that has one type. */
    private static Term definite(Term term) throws BadValue {
        return term.kind() == Kind.OBJECT ? term : term.value();
    }

    static Term infix(String operator, Term left, Term right) throws BadValue {
        return switch (operator) {
            case "||", "&&" -> logic(operator, left, right);
            case "==", "===", "!=", "!==" -> equality(operator, left, right);
            case "<", "<=", ">", ">=" ->
                left.kind() == Kind.STRING && right.kind() == Kind.STRING
                        ? left.infix(operator, Term.ORDER, right, Kind.BOOL)
                        : left.asNumber().infix(operator, Term.ORDER, right.asNumber(), Kind.BOOL);
            case "**" -> call("pow", left, right);
            default -> arithmetic(operator, left, right);
        };
    }

    static Term choice(Term condition, Term yes, Term no) {
        if (yes.kind() == no.kind() && yes.kind() != Kind.UNDEFINED && yes.kind() != Kind.OBJECT) {
            return condition.asBool().choose(yes, no);
        }
        return Term.of(condition.asBool().choose(yes.asBool(), no.asBool()).text(), Kind.MIXED, Term.CHOICE, false);
    }

    /** These give one of their operands, which need not be a boolean. */
    private static Term logic(String operator, Term left, Term right) {
        boolean or = operator.equals("||");
        boolean alike = left.kind() == right.kind();
        if (alike && (left.kind() == Kind.NUMBER || left.kind() == Kind.STRING)) {
            return or ? choice(left, left, right) : choice(left, right, left);
        }
        Kind kind = alike && left.kind() == Kind.BOOL ? Kind.BOOL : Kind.MIXED;
        return left.asBool().infix(operator, or ? Term.OR : Term.AND, right.asBool(), kind);
    }

    private static Term equality(String operator, Term left, Term right) throws BadValue {
        String plain = operator.substring(0, 2);
        if (left.kind() == Kind.UNDEFINED || right.kind() == Kind.UNDEFINED) {
            Term other = left.kind() == Kind.UNDEFINED ? right : left;
            Term defined = other.kind() == Kind.UNDEFINED
                    ? other.defined()
                    : definite(other).defined();
            return plain.equals("==") ? defined.not() : defined;
        }
        if (left.value().kind() == right.value().kind()) {
            return left.infix(plain, Term.EQUALITY, right, Kind.BOOL);
        }
        return operator.equals(plain)
                ? left.asNumber().infix(plain, Term.EQUALITY, right.asNumber(), Kind.BOOL)
                : Term.bool(plain.equals("!="));
    }

    private static Term arithmetic(String operator, Term left, Term right) throws BadValue {
        if (operator.equals("+") && (left.isText() || right.isText())) {
            return left.spelt().infix("+", Term.SUM, right.spelt(), Kind.STRING);
        }
        Term second = right.asNumber();
        Term first = second.whole() && !operator.equals("/") ? left.asFloat() : left.asNumber();
        return first.infix(operator, "+-".contains(operator) ? Term.SUM : Term.PRODUCT, second, Kind.NUMBER);
    }

    static Term constant(String name) throws BadValue {
        return Term.number(
                switch (name) {
                    case "PI" -> Math.PI;
                    case "E" -> Math.E;
                    case "SQRT2" -> Math.sqrt(2);
                    default -> throw new BadValue(0, "Math." + name + " cannot be translated; write its value");
                });
    }

    static Term math(String name, List<Term> arguments) throws BadValue {
        if ((name.equals("min") || name.equals("max")) && !arguments.isEmpty()) {
            Term result = arguments.get(0).asNumber();
            for (Term next : arguments.subList(1, arguments.size())) {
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
        Term x = arguments.get(0).asFloat();
        return switch (name) {
            case "abs" -> Term.of("abs(" + x.text() + ")", Kind.NUMBER, Term.ATOM, false);
            case "sqrt" -> call("pow", x, Term.number(0.5));
            case "exp" -> call("pow", constant("E"), x);
            case "sign" -> infix("-", infix(">", x, ZERO), infix("<", x, ZERO));
            case "trunc" -> truncate(x);
            case "floor" -> infix("-", truncate(x), infix("<", fraction(x), ZERO));
            case "ceil" -> infix("+", truncate(x), infix(">", fraction(x), ZERO));
            case "round" -> math("floor", List.of(infix("+", x, Term.number(0.5))));
            default -> throw unknown(name, 1);
        };
    }

    private static Term fraction(Term x) throws BadValue {
        return infix("%", x, ONE);
    }

    private static Term truncate(Term x) throws BadValue {
        return infix("-", x, fraction(x));
    }

    private static Term call(String function, Term left, Term right) throws BadValue {
        Term first = left.asNumber();
        Term second = right.asNumber();
        boolean whole = !function.equals("pow") && first.whole() && second.whole();
        return Term.of(function + "(" + first.text() + ", " + second.text() + ")", Kind.NUMBER, Term.ATOM, whole);
    }

    private static BadValue unknown(String name, int count) {
        return new BadValue(
                0,
                "Math." + name + " of " + count + (count == 1 ? " value" : " values") + " cannot be translated; use"
                        + " pow(a, b), min, max, or one value in abs, sqrt, exp, sign, trunc, floor, ceil or round");
    }
}
