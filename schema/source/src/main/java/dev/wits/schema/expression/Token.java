package dev.wits.schema.expression;

import dev.wits.program.expression.Expr;
import dev.wits.schema.value.BadValue;

/**
 * A word, number, string or symbol of an expression.
 *
 * @param text as written, or for a string, its contents
 */
public record Token(Kind kind, String text, Expr.Span span) {
    /** What sort of token it is. */
    public enum Kind {
        NAME,
        NUMBER,
        STRING,
        SYMBOL,
        END
    }

    boolean is(String symbol) {
        return kind == Kind.SYMBOL && text.equals(symbol);
    }

    BadValue wrong(String message) {
        return new BadValue(span.start(), message);
    }
}
