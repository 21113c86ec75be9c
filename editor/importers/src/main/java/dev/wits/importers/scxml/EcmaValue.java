package dev.wits.importers.scxml;

import dev.wits.importers.translation.OutputElement;
import dev.wits.schema.value.BadValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An expression in Wits' syntax, translated from ECMAScript.
 *
 * @param level how tightly its outermost operator binds
 * @param whole Wits would take it for an Int, which wraps round where ECMAScript's numbers do not
 * @param literal its value as an attribute would spell it, if it is only a literal
 * @param definedWhen an operand that says whether ECMAScript would have a value for it
 * @param branches the two that it chooses between, if it is a choice
 */
record EcmaValue(
        String text,
        Kind kind,
        int level,
        boolean whole,
        Optional<String> literal,
        String definedWhen,
        List<EcmaValue> branches) {
    static final int CHOICE = 0;
    static final int OR = 1;
    static final int AND = 2;
    static final int EQUALITY = 3;
    static final int ORDER = 4;
    static final int SUM = 5;
    static final int PRODUCT = 6;
    static final int PREFIX = 7;
    static final int ATOM = 8;

    static final EcmaValue UNDEFINED = new EcmaValue("false", Kind.UNDEFINED, ATOM, false, Optional.empty(), "false");

    enum Kind {
        NUMBER("Float", "number", "0"),
        BOOL("Bool", "boolean", "false"),
        STRING("String", "string", "empty"),
        /** Such as {@code 1 && 'a'}: its type varies, and its text says only whether it counts as true. */
        MIXED("", "value of no one type", ""),
        /** An event or its data. Its text says whether it is there. */
        OBJECT("", "object", ""),
        UNDEFINED("", "undefined", "");

        final String type;
        final String word;
        final String zero;

        Kind(String type, String word, String zero) {
            this.type = type;
            this.word = word;
            this.zero = zero;
        }

        String zeroLiteral() {
            return this == STRING ? "" : zero;
        }
    }

    private EcmaValue(String text, Kind kind, int level, boolean whole, Optional<String> literal, String definedWhen) {
        this(text, kind, level, whole, literal, definedWhen, List.of());
    }

    static EcmaValue of(String text, Kind kind, int level, boolean whole) {
        return new EcmaValue(text, kind, level, whole, Optional.empty(), "true");
    }

    static EcmaValue variable(String name, Kind kind, String definedWhen) {
        return new EcmaValue(name, kind, ATOM, false, Optional.empty(), definedWhen);
    }

    static EcmaValue object(String definedWhen) {
        return variable(definedWhen, Kind.OBJECT, definedWhen);
    }

    static EcmaValue number(double value) {
        boolean whole = value == (int) value;
        String text = whole ? String.valueOf((int) value) : String.valueOf(value);
        return new EcmaValue(text, Kind.NUMBER, value < 0 ? PREFIX : ATOM, whole, Optional.of(text), "true");
    }

    static EcmaValue bool(boolean value) {
        return new EcmaValue(String.valueOf(value), Kind.BOOL, ATOM, false, Optional.of(String.valueOf(value)), "true");
    }

    static EcmaValue string(String value) {
        return new EcmaValue(OutputElement.quoted(value), Kind.STRING, ATOM, false, Optional.of(value), "true");
    }

    /** Returns its text as the operand of an operator that binds this tightly. */
    String at(int needed) {
        return level < needed ? "(" + text + ")" : text;
    }

    EcmaValue infix(String operator, int operatorLevel, EcmaValue right, Kind result) {
        return of(at(operatorLevel) + " " + operator + " " + right.at(operatorLevel + 1), result, operatorLevel, false);
    }

    EcmaValue choose(EcmaValue yes, EcmaValue no) {
        String choice = at(OR) + " ? " + yes.at(OR) + " : " + no.at(OR);
        return new EcmaValue(
                choice, yes.kind, CHOICE, yes.whole && no.whole, Optional.empty(), "true", List.of(yes, no));
    }

    /** Returns the terms that it can come to, none of which is a choice. */
    List<EcmaValue> outcomes() {
        return branches.isEmpty()
                ? List.of(this)
                : branches.stream()
                        .flatMap(branch -> branch.outcomes().stream())
                        .toList();
    }

    /** Returns its literal, unless an attribute would not read that back as it is. */
    Optional<String> plainLiteral() {
        return literal.filter(value ->
                value.equals(value.strip()) && Stream.of("{", "}", "\n").noneMatch(value::contains));
    }

    /** Returns it for an attribute that takes a literal, or an expression in braces. */
    String asAttribute() {
        return plainLiteral().orElse("{" + text + "}");
    }

    EcmaValue not() {
        return of("!" + asBool().at(PREFIX), Kind.BOOL, PREFIX, false);
    }

    EcmaValue defined() {
        return of(definedWhen, Kind.BOOL, ATOM, false);
    }

    EcmaValue asBool() {
        return switch (kind) {
            case NUMBER -> infix("!=", EQUALITY, number(0), Kind.BOOL);
            case STRING -> infix("!=", EQUALITY, string(""), Kind.BOOL);
            case BOOL, MIXED, OBJECT, UNDEFINED -> of(text, Kind.BOOL, level, false);
        };
    }

    EcmaValue asNumber() throws BadValue {
        if (value().kind == Kind.STRING) {
            throw new BadValue("text that is used as a number cannot be translated; write a number");
        }
        return kind == Kind.BOOL ? choose(number(1), number(0)) : this;
    }

    EcmaValue asFloat() throws BadValue {
        EcmaValue number = asNumber();
        if (!number.whole) {
            return number;
        }
        return number.literal.isPresent()
                ? of(number.text + ".0", Kind.NUMBER, number.level, false)
                : of("1.0 * " + number.at(PREFIX), Kind.NUMBER, PRODUCT, false);
    }

    /** Returns whether a variable could hold it. */
    boolean isValue() {
        return !kind.type.isEmpty();
    }

    boolean isText() {
        return kind == Kind.STRING;
    }

    /** Returns whether Wits writes it as ECMAScript does, which has 3 for 3.0. */
    boolean isSpeltAlike() {
        return kind != Kind.NUMBER || whole;
    }

    /** Returns it as it is joined with text. */
    EcmaValue spelt() throws BadValue {
        if (value().isSpeltAlike()) {
            return this;
        }
        EcmaValue isWhole = infix("%", PRODUCT, number(1), kind).infix("==", EQUALITY, number(0), Kind.BOOL);
        return isWhole.choose(
                of("toText(" + text + ", 0)", Kind.STRING, ATOM, false),
                string("").infix("+", SUM, this, Kind.STRING));
    }

    /** Returns it, if it is something that a variable could hold. */
    EcmaValue value() throws BadValue {
        if (kind == Kind.MIXED) {
            throw new BadValue("this has no one type, so it can only be a condition; give its parts one type");
        }
        if (kind == Kind.OBJECT) {
            throw new BadValue("an object cannot be translated; use _event.name, or a field of _event.data");
        }
        if (kind == Kind.UNDEFINED) {
            throw new BadValue("undefined can only be compared with; give a number, a boolean or text");
        }
        return this;
    }
}
