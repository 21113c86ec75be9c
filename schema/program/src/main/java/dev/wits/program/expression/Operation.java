package dev.wits.program.expression;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The operators, built-in functions and built-in names of expressions. */
public enum Operation {
    CHOOSE(Syntax.OTHER, "?:"),
    OR(1, "||"),
    AND(2, "&&"),
    EQUAL(3, "=="),
    NOT_EQUAL(3, "!="),
    LESS(4, "<"),
    AT_MOST(4, "<="),
    GREATER(4, ">"),
    AT_LEAST(4, ">="),
    ADD(5, "+"),
    SUBTRACT(5, "-"),
    MULTIPLY(6, "*"),
    DIVIDE(6, "/"),
    REMAINDER(6, "%"),
    NOT(Syntax.OTHER, "!"),
    NEGATE(Syntax.OTHER, "-"),
    /** Joins its operands as text: {@code +} on a string, or a message. */
    JOIN(Syntax.OTHER, "+"),
    LIST(Syntax.OTHER, "[,]"),
    INDEX(Syntax.OTHER, "[]"),
    APPEND(Syntax.OTHER, "+"),
    WITHOUT(Syntax.OTHER, "-"),
    SIZE(Syntax.OTHER, "size"),
    CONTAINS(Syntax.OTHER, "contains"),
    /** Finds one of the game's objects by name. It is written as a call of its type. */
    OBJECT(Syntax.OTHER, "()"),
    MIN(Syntax.FUNCTION, "min"),
    MAX(Syntax.FUNCTION, "max"),
    ABS(Syntax.FUNCTION, "abs"),
    POW(Syntax.FUNCTION, "pow"),
    CLAMP(Syntax.FUNCTION, "clamp"),
    TO_FLOAT(Syntax.FUNCTION, "toFloat"),
    TO_INT(Syntax.FUNCTION, "toInt"),
    TO_TEXT(Syntax.FUNCTION, "toText"),
    DISTANCE(Syntax.FUNCTION, "distance"),
    VECTOR(Syntax.FUNCTION, "vector"),
    ENTITY(Syntax.FUNCTION, "entity"),
    IN_STATE(Syntax.FUNCTION, "inState"),
    HAS_FACT(Syntax.FUNCTION, "hasFact"),
    COUNT_FACTS(Syntax.FUNCTION, "countFacts"),
    /** One value of a fact. It is written as a property of the call. */
    FACT_VALUE(Syntax.FUNCTION, "findFact"),
    IN_REGION(Syntax.FUNCTION, "inRegion"),
    TIME_IN_STATE(Syntax.NAME, "timeInState"),
    EVENT_NAME(Syntax.NAME, "eventName"),
    CANDIDATE(Syntax.NAME, "candidate"),
    SELF(Syntax.NAME, "self"),
    TIME(Syntax.NAME, "time"),
    DELTA_TIME(Syntax.NAME, "deltaTime");

    /** How an operation is written. */
    public enum Syntax {
        INFIX,
        FUNCTION,
        NAME,
        OTHER
    }

    private final Syntax syntax;
    private final String spelling;
    private final int precedence;

    Operation(Syntax syntax, String spelling) {
        this.syntax = syntax;
        this.spelling = spelling;
        this.precedence = 0;
    }

    Operation(int precedence, String spelling) {
        this.syntax = Syntax.INFIX;
        this.spelling = spelling;
        this.precedence = precedence;
    }

    public static Optional<Operation> find(Syntax syntax, String spelling) {
        return all(syntax)
                .filter(operation -> operation.spelling.equals(spelling))
                .findFirst();
    }

    public static List<String> spellings(Syntax syntax) {
        return all(syntax).map(Operation::spelling).toList();
    }

    private static Stream<Operation> all(Syntax syntax) {
        return Arrays.stream(values()).filter(operation -> operation.syntax == syntax);
    }

    public boolean readsFacts() {
        return this == HAS_FACT || this == COUNT_FACTS || this == FACT_VALUE;
    }

    public Syntax syntax() {
        return syntax;
    }

    public String spelling() {
        return spelling;
    }

    /** Returns how tightly an infix operator binds; higher is tighter. */
    public int precedence() {
        return precedence;
    }
}
