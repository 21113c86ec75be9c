package dev.wits.workspace.code;

import dev.wits.program.expression.Operation;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Lexer;
import dev.wits.workspace.code.HighlightSpan.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts expressions and scripts into stretches. Unlike the parser it accepts anything, since the text is half typed. */
public final class Highlighter {
    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|",
            "(?<name>[\\p{L}_][\\p{L}\\p{N}_]*+)",
            "(?<number>\\d++(?:\\.\\d++)?+\\w*+)",
            "(?<quoted>'(?:[^'\\\\\\n]|\\\\.?)*+'?|\"(?:[^\"\\\\\\n]|\\\\.?)*+\"?)",
            "&&|\\|\\||[=!<>]=|\\?\\.|\\S"));
    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*+|/\\*.*?(?:\\*/|\\z)", Pattern.DOTALL);

    static final List<String> SCRIPT_WORDS =
            List.of("def if else return for in while break continue switch case as int double boolean".split(" "));
    static final List<String> RESULTS = List.of("Success", "Failure", "Running");

    private final String text;
    private final boolean isScript;
    private final List<HighlightSpan> found = new ArrayList<>();

    private Highlighter(String text, boolean isScript) {
        this.text = text;
        this.isScript = isScript;
    }

    /** Returns the stretches in order. Literal text and space have none. */
    public static List<HighlightSpan> of(String text, FieldSyntax dialect) {
        Highlighter highlighter = new Highlighter(text, dialect == FieldSyntax.SCRIPT);
        if (dialect == FieldSyntax.EXPRESSION || dialect == FieldSyntax.SCRIPT) {
            highlighter.code(0, false);
        } else if (dialect == FieldSyntax.MESSAGE || (dialect == FieldSyntax.VALUE && Expressions.isBraced(text))) {
            highlighter.message();
        }
        return highlighter.found;
    }

    private void message() {
        int at = text.indexOf('{');
        while (at >= 0) {
            if (text.startsWith("{{", at)) {
                at = text.indexOf('{', at + 2);
            } else {
                found.add(new HighlightSpan(at, at + 1, Role.BRACE));
                at = text.indexOf('{', code(at + 1, true));
            }
        }
    }

    /** Reads to the end of the text or to a closing brace, and returns where it stopped. */
    private int code(int from, boolean braced) {
        Matcher token = TOKEN.matcher(text);
        Matcher comment = COMMENT.matcher(text);
        int at = from;
        while (token.find(at)) {
            int start = token.start();
            at = token.end();
            if (braced && token.group().equals("}")) {
                found.add(new HighlightSpan(start, at, Role.BRACE));
                return at;
            }
            if (isScript && comment.region(start, text.length()).lookingAt()) {
                at = comment.end();
                found.add(new HighlightSpan(start, at, Role.COMMENT));
            } else {
                found.add(new HighlightSpan(start, at, roleOf(token)));
            }
        }
        return text.length();
    }

    private Role roleOf(Matcher token) {
        if (token.group("number") != null) {
            return Role.NUMBER;
        }
        if (token.group("quoted") != null) {
            return Role.QUOTED;
        }
        if (token.group("name") == null) {
            return Role.SYMBOL;
        }
        if (!found.isEmpty() && isDot(found.get(found.size() - 1).in(text))) {
            return Role.PROPERTY;
        }
        if (isKeyword(token.group())) {
            return Role.KEYWORD;
        }
        return text.startsWith("(", token.end()) ? Role.FUNCTION : Role.NAME;
    }

    static boolean isDot(String symbol) {
        return symbol.equals(".") || symbol.equals("?.");
    }

    private boolean isKeyword(String word) {
        return !Lexer.isName(word)
                || word.equals("event")
                || Operation.find(Operation.Syntax.NAME, word).isPresent()
                || (isScript && (SCRIPT_WORDS.contains(word) || RESULTS.contains(word)));
    }
}
