package dev.wits.schema.expression;

import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.schema.value.BadValue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts an expression into tokens, one at a time. */
public final class Lexer {
    private static final Pattern NUMBER = Pattern.compile("(?:\\d++(?:\\.\\d++)?|\\.\\d++)(?:[eE][+-]?\\d++)?\\w*+");
    private static final List<String> PAIRS = List.of("&&", "||", "==", "!=", "<=", ">=", "?.");
    private static final String SINGLES = "+-*/%<>!?:().,}[]";

    private final String text;
    private int offset;

    public Lexer(String text, int start) {
        this.text = text;
        this.offset = start;
    }

    /** Returns whether an expression could refer to a variable of this name. */
    public static boolean isName(String text) {
        return !text.isEmpty()
                && startsName(text.codePointAt(0))
                && text.codePoints().allMatch(Lexer::continuesName)
                && !List.of("true", "false", "null").contains(text);
    }

    private static boolean startsName(int character) {
        return Character.isLetter(character) || character == '_';
    }

    private static boolean continuesName(int character) {
        return Character.isUnicodeIdentifierPart(character) && !Character.isIdentifierIgnorable(character);
    }

    public Token next() throws BadValue {
        while (offset < text.length()
                && (Character.isWhitespace(text.charAt(offset)) || Character.isSpaceChar(text.charAt(offset)))) {
            offset++;
        }
        if (offset == text.length()) {
            return take(Token.Kind.END, offset);
        }
        int first = text.codePointAt(offset);
        if (startsName(first)) {
            int end = offset + Character.charCount(first);
            while (end < text.length() && continuesName(text.codePointAt(end))) {
                end += Character.charCount(text.codePointAt(end));
            }
            return take(Token.Kind.NAME, end);
        }
        if (first == '\'' || first == '"') {
            return string();
        }
        Matcher number = NUMBER.matcher(text).region(offset, text.length());
        return number.lookingAt() ? take(Token.Kind.NUMBER, number.end()) : symbol(first);
    }

    private Token symbol(int first) throws BadValue {
        for (String pair : PAIRS) {
            if (text.startsWith(pair, offset)) {
                return take(Token.Kind.SYMBOL, offset + 2);
            }
        }
        if (SINGLES.indexOf(first) >= 0) {
            return take(Token.Kind.SYMBOL, offset + 1);
        }
        throw new BadValue(
                offset,
                switch (first) {
                    case '=' -> "a single = does not compare; write ==, or use a Set node to change a variable";
                    case '&' -> "a single & is not an operator; write && for 'and'";
                    case '|' -> "a single | is not an operator; write || for 'or'";
                    case '^' -> "^ is not an operator; write pow(a, b)";
                    case '{' -> "this is an expression already; remove the braces";
                    case '\u2018', '\u2019', '\u201C', '\u201D', '\u201E' ->
                        "this is a curly quote, as word processors type them; write a straight one (')";
                    case '\u2212', '\u2013', '\u2014' -> "this is a typographic dash; type a plain minus sign (-)";
                    default ->
                        Spelling.quote(Character.toString(first)) + " has no meaning in an expression; remove it";
                });
    }

    private Token string() throws BadValue {
        int start = offset;
        char quote = text.charAt(offset++);
        StringBuilder contents = new StringBuilder();
        while (offset < text.length()) {
            char character = text.charAt(offset++);
            if (character == quote) {
                return new Token(Token.Kind.STRING, contents.toString(), new Expr.Span(start, offset));
            }
            contents.append(character == '\\' && offset < text.length() ? escaped(text.charAt(offset++)) : character);
        }
        throw new BadValue(start, "this text is never closed; end it with a straight quote (" + quote + ")");
    }

    private char escaped(char character) throws BadValue {
        return switch (character) {
            case 'n' -> '\n';
            case 't' -> '\t';
            case '\\', '\'', '"', '$' -> character;
            default ->
                throw new BadValue(offset - 2, "\\" + character + " is not an escape; write \\\\ for a backslash");
        };
    }

    private Token take(Token.Kind kind, int end) {
        Token token = new Token(kind, text.substring(offset, end), new Expr.Span(offset, end));
        offset = end;
        return token;
    }
}
