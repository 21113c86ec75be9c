package dev.wits.program.expression;

import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression or literal. Each part knows its type and its stretch of the text it was read from, so that
 * tools can rename a variable in it, or quote the clause that was false.
 */
public sealed interface Expr {
    ValueType type();

    Span span();

    /** Returns the expressions directly inside this one. */
    default List<Expr> operands() {
        return List.of();
    }

    /** Visits it and all its parts. */
    default void forEach(Consumer<Expr> visitor) {
        visitor.accept(this);
        operands().forEach(operand -> operand.forEach(visitor));
    }

    /** A stretch of an attribute's value. The end is exclusive. */
    record Span(int start, int end) {
        public static final Span NONE = new Span(0, 0);

        public Span through(Span last) {
            return new Span(start, last.end);
        }
    }

    /** A literal, held as {@link ValueType.Kind} describes. */
    record Constant(ValueType type, @Nullable Object value, Span span) implements Expr {
        public static Constant zero(ValueType type) {
            return new Constant(type, type.zero(), Span.NONE);
        }
    }

    /** One of the words that an attribute allows, such as {@code All}, spelt as the catalogue spells it. */
    record Word(String word, Span span) implements Expr {
        @Override
        public ValueType type() {
            return ValueType.STRING;
        }
    }

    /** A duration that is drawn each time its node starts. The bounds are in seconds. */
    record RandomDuration(double shortest, double longest, Span span) implements Expr {
        @Override
        public ValueType type() {
            return ValueType.DURATION;
        }
    }

    /** A variable or parameter. */
    record Read(Variable variable, Span span) implements Expr {
        @Override
        public ValueType type() {
            return variable.type();
        }
    }

    /** Something that the latest event carries. */
    record EventField(String name, ValueType type, Span span) implements Expr {}

    /**
     * A property of a target or a vector.
     *
     * @param builtIn which one it is, or null for one that the game provides
     * @param safe whether it follows {@code ?.}, and so is null if its owner is
     */
    record Property(Expr owner, String name, @Nullable BuiltInProperty builtIn, boolean safe, ValueType type, Span span)
            implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(owner);
        }
    }

    /** A call of one of the game's functions, whose parameters after the last operand take their defaults. */
    record Call(Signature function, List<Expr> operands, Span span) implements Expr {
        @Override
        public ValueType type() {
            return function.result();
        }
    }

    /**
     * An operator or a built-in function, applied.
     *
     * @param depth the levels of nesting in it, itself included
     */
    record Apply(Operation operation, List<Expr> operands, ValueType type, Span span, int depth) implements Expr {}
}
