package dev.wits.workspace.names;

import dev.wits.program.text.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An expression or a script, cut into tokens. Unlike the checker's lexer it never gives up, so broken text has names too. */
public final class LenientTokens {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}\\p{M}\\p{Pc}]*+");
    private static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d++)?\\w*+");
    private static final Pattern SYMBOL = Pattern.compile("(?s)\\.\\.<?|[?*]\\.|->|[=!<>+*/%-]=|&&|\\|\\||.");
    private static final Pattern COMMENT = Pattern.compile("(?s)//[^\\r\\n]*+|/\\*.*?(?:\\*/|\\z)");
    private static final Token NONE = new Token(Type.SYMBOL, "", 0, 0);

    private final String text;
    private final boolean script;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int nesting;

    enum Type {
        NAME,
        STRING,
        NUMBER,
        SYMBOL
    }

    /** For a string, the text and the stretch are those of its contents. */
    public record Token(Type type, String text, int from, int to) {
        boolean is(String... symbols) {
            return type == Type.SYMBOL && List.of(symbols).contains(text);
        }

        public boolean isString() {
            return type == Type.STRING;
        }

        public boolean isName() {
            return type == Type.NAME;
        }

        public boolean isName(String name) {
            return isName() && text.equals(name);
        }

        public boolean isDot() {
            return is(".", "?.", "*.");
        }
    }

    private LenientTokens(String text, boolean script) {
        this.text = text;
        this.script = script;
    }

    public static LenientTokens ofCode(String text, boolean script) {
        LenientTokens read = new LenientTokens(text, script);
        while (read.at < text.length()) {
            read.next();
        }
        return read;
    }

    /** Reads the expressions in a message's braces. */
    public static LenientTokens ofMessage(String text) {
        LenientTokens read = new LenientTokens(text, false);
        while (read.at < text.length()) {
            if (text.startsWith("{{", read.at)) {
                read.at += 2;
            } else if (text.charAt(read.at) == '{') {
                read.braces();
            } else {
                read.at++;
            }
        }
        return read;
    }

    boolean isScript() {
        return script;
    }

    public int size() {
        return tokens.size();
    }

    /** Returns a token, or an empty one beyond either end. */
    public Token get(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    /** Returns the index of the bracket that is open before a token, or -1. */
    int opening(int index) {
        int depth = 0;
        int at = index;
        while (at >= 0 && depth >= 0) {
            at--;
            depth += get(at).is(")", "]") ? 1 : get(at).is("(", "[") ? -1 : 0;
        }
        return at;
    }

    /** Returns whether a token is the first of a script's line or statement. */
    boolean startsStatement(int index) {
        if (index <= 0 || index >= size() || get(index - 1).is(";")) {
            return true;
        }
        return script && text.substring(get(index - 1).to(), get(index).from()).matches("(?s).*[\\r\\n].*");
    }

    private void next() {
        char first = text.charAt(at);
        if (Character.isWhitespace(first) || Character.isSpaceChar(first)) {
            at++;
        } else if (script && endOf(COMMENT) > at) {
            at = endOf(COMMENT);
        } else if (first == '\'' || first == '"') {
            String triple = String.valueOf(first).repeat(3);
            string(script && text.startsWith(triple, at) ? triple : String.valueOf(first));
        } else if (script && first == '/' && get(size() - 1).is("(", "=", ",", "~", "==")) {
            string("/");
        } else if (!take(NAME, Type.NAME) && !take(NUMBER, Type.NUMBER)) {
            take(SYMBOL, Type.SYMBOL);
        }
    }

    private void string(String quote) {
        at += quote.length();
        int from = at;
        int before = size();
        boolean interpolates = script && !quote.startsWith("'") && nesting < Limits.NESTING;
        StringBuilder contents = new StringBuilder();
        while (at < text.length() && !text.startsWith(quote, at)) {
            if (interpolates && text.charAt(at) == '$') {
                interpolation();
            } else {
                at += text.charAt(at) == '\\' && at + 1 < text.length() ? 1 : 0;
                contents.append(text.charAt(at++));
            }
        }
        if (size() == before) {
            tokens.add(new Token(Type.STRING, contents.toString(), from, at));
        }
        at = Math.min(text.length(), at + quote.length());
    }

    /** Reads {@code ${code}} or {@code $name.property}. The dollar signs keep what they hold apart from its neighbours. */
    private void interpolation() {
        take(SYMBOL, Type.SYMBOL);
        if (text.startsWith("{", at)) {
            braces();
        } else {
            while (take(NAME, Type.NAME) && text.startsWith(".", at) && !text.startsWith("..", at)) {
                take(SYMBOL, Type.SYMBOL);
            }
        }
        tokens.add(new Token(Type.SYMBOL, "$", at, at));
    }

    private void braces() {
        nesting++;
        int depth = 0;
        do {
            char first = text.charAt(at);
            depth += first == '{' ? 1 : first == '}' ? -1 : 0;
            next();
        } while (depth > 0 && at < text.length());
        nesting--;
    }

    private boolean take(Pattern pattern, Type type) {
        int end = endOf(pattern);
        if (end == at) {
            return false;
        }
        tokens.add(new Token(type, text.substring(at, end), at, end));
        at = end;
        return true;
    }

    private int endOf(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? matcher.end() : at;
    }

    /** Tells whether a script declares a function or a variable of a name. */
    boolean declares(String name) {
        return IntStream.range(1, size())
                .anyMatch(i -> get(i).isName(name)
                        && get(i - 1).isName()
                        && !startsStatement(i)
                        && !get(i - 1).text().matches("return|else|in|case"));
    }
}
