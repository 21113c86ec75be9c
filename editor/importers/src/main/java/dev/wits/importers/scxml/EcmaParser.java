package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.program.text.Limits;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the ECMAScript expressions that change nothing and deal in numbers, booleans and text. */
final class EcmaParser {
    private static final Pattern SPACE = Pattern.compile("(?:\\s++|/\\*.*?\\*/|//[^\\n]*+){0,64}", Pattern.DOTALL);
    private static final Pattern TOKEN = Pattern.compile(
            "0[xX]\\p{XDigit}++|(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?|[\\p{L}_$][\\p{L}\\d_$]*+"
                    + "|[=!]==?|<<|>>>?|[<>]=|&&|\\|\\||\\*\\*|\\+\\+|--|\\?\\?|.|\\z",
            Pattern.DOTALL);

    /** The infix operators, loosest first. */
    private static final List<List<String>> LEVELS = Stream.of(
                    "||", "&&", "== != === !==", "< <= > >=", "+ -", "* / %", "**")
            .map(SupportedElements::words)
            .toList();

    /** Some translations repeat an operand, so nesting them doubles the text at each level. */
    private static final int LONGEST = 20_000;

    /** What the names in an expression stand for. */
    interface Names {
        EcmaValue variable(String name, int index) throws BadValue;

        /** Returns a field of {@code _event.data}, or with "" the data itself. */
        EcmaValue eventData(String field);

        boolean isVariable(String name);

        boolean isState(String id);

        /** Hears what an operator is about to be applied to. A lone operand is given twice. */
        default void noteOperands(String operator, EcmaValue left, EcmaValue right) {}
    }

    private interface Step {
        EcmaValue take() throws BadValue;
    }

    private final String text;
    private final Names names;
    private String token = "";
    private int start;
    private int end;
    private int nesting;

    private EcmaParser(String text, Names names) {
        this.text = text;
        this.names = names;
    }

    static EcmaValue translate(String text, Names names) throws BadValue {
        EcmaParser parser = new EcmaParser(text, names);
        parser.advance();
        EcmaValue term = parser.expression();
        parser.accept(";");
        parser.expect("");
        return term;
    }

    /** Translates an expression whose errors are reported elsewhere. */
    static Optional<EcmaValue> attempt(String text, Names names) {
        try {
            return Optional.of(translate(text, names));
        } catch (BadValue bad) {
            return Optional.empty();
        }
    }

    private EcmaValue expression() throws BadValue {
        EcmaValue first = infix(0);
        int at = start;
        if (!accept("?")) {
            return first;
        }
        names.noteOperands("?", first, first);
        EcmaValue yes = nested(this::expression);
        expect(":");
        EcmaValue no = nested(this::expression);
        return located(at, () -> EcmaOperators.choice(first, yes, no));
    }

    private EcmaValue infix(int loosest) throws BadValue {
        EcmaValue result = prefix();
        for (int level = levelOfToken(); level >= loosest; level = levelOfToken()) {
            int at = start;
            String operator = advance();
            int tighter = operator.equals("**") ? level : level + 1;
            EcmaValue left = result;
            EcmaValue right = nested(() -> infix(tighter));
            names.noteOperands(operator, left, right);
            result = located(at, () -> EcmaOperators.infix(operator, left, right));
        }
        return result;
    }

    private int levelOfToken() {
        int level = LEVELS.size() - 1;
        while (level >= 0 && !LEVELS.get(level).contains(token)) {
            level--;
        }
        return level;
    }

    private EcmaValue prefix() throws BadValue {
        if (!Set.of("!", "-", "+", "typeof").contains(token)) {
            return primary();
        }
        int at = start;
        String operator = advance();
        EcmaValue operand = nested(this::prefix);
        names.noteOperands(operator, operand, operand);
        return located(at, () -> EcmaOperators.prefix(operator, operand));
    }

    private EcmaValue primary() throws BadValue {
        int at = start;
        if (accept("(")) {
            EcmaValue inner = nested(this::expression);
            expect(")");
            return inner;
        }
        if (token.equals("'") || token.equals("\"")) {
            return EcmaValue.string(string());
        }
        if (token.matches("\\.?\\d.*")) {
            return number();
        }
        if (!token.matches("[\\p{L}_$].*")) {
            throw unexpected();
        }
        String name = advance();
        return switch (name) {
            case "true", "false" -> EcmaValue.bool(name.equals("true"));
            case "undefined" -> EcmaValue.UNDEFINED;
            case "In" -> inState();
            case "Math" -> math(at);
            case "_event" -> event();
            case "null" -> throw new BadValue(at, "null cannot be translated; use a number, a boolean or text");
            default -> variable(name, at);
        };
    }

    private EcmaValue variable(String name, int at) throws BadValue {
        if (token.equals("(")) {
            throw new BadValue(at, "a call of " + quote(name) + " cannot be translated; write out what it does");
        }
        return names.variable(name, at);
    }

    private EcmaValue event() throws BadValue {
        int at = start;
        return switch (member()) {
            case "" -> EcmaValue.object("(eventName != '')");
            case "name" -> EcmaValue.variable("eventName", EcmaValue.Kind.STRING, "true");
            case "data" -> names.eventData(member());
            default -> throw new BadValue(at, "of an event, only name and data can be translated; use those");
        };
    }

    /** Reads {@code .name} or {@code ['name']}, and returns the name, or "" if neither follows. */
    private String member() throws BadValue {
        int at = start;
        String name;
        if (accept(".")) {
            name = advance();
        } else if (accept("[")) {
            name = nested(this::expression).literal().orElse("");
            expect("]");
        } else {
            return "";
        }
        if (!Lexer.isName(name)) {
            throw new BadValue(at, "this field cannot be translated; give it a fixed name of letters, digits and _");
        }
        return name;
    }

    private EcmaValue number() throws BadValue {
        double value = Double.parseDouble(token.matches("0[xX].*") ? token + "p0" : token);
        if (token.matches("0\\d.*") || Double.isInfinite(value)) {
            throw new BadValue(start, quote(token) + " is octal or too large; write a plain number");
        }
        advance();
        return EcmaValue.number(value);
    }

    private String string() throws BadValue {
        StringBuilder contents = new StringBuilder();
        while (end < text.length()) {
            char character = text.charAt(end++);
            if (character == token.charAt(0)) {
                advance();
                return contents.toString();
            }
            contents.append(character == '\\' && end < text.length() ? escaped(text.charAt(end++)) : character);
        }
        throw new BadValue(start, "this text is never closed; end it with " + token);
    }

    private char escaped(char character) throws BadValue {
        return switch (character) {
            case 'n' -> '\n';
            case 't' -> '\t';
            case '\\', '\'', '"', '/' -> character;
            default -> throw new BadValue(end - 2, "\\" + character + " cannot be translated; write the character");
        };
    }

    private EcmaValue inState() throws BadValue {
        expect("(");
        int at = start;
        // The null data model has no text, and takes the id bare.
        int close = text.indexOf(')', at);
        String bare = close < 0 ? "" : text.substring(at, close).strip();
        if (bare.matches("[\\p{L}_][\\p{L}\\d_.-]*+") && names.isState(bare) && !names.isVariable(bare)) {
            end = close;
            advance();
            expect(")");
            return inState(EcmaValue.string(bare));
        }
        EcmaValue state = nested(this::expression);
        expect(")");
        if (state.kind() != EcmaValue.Kind.STRING
                || state.literal().filter(names::isState).isEmpty()) {
            throw new BadValue(at, "this is not the id of a state; give In one, in quotes");
        }
        return inState(state);
    }

    private static EcmaValue inState(EcmaValue state) {
        return EcmaValue.of("inState(" + state.text() + ")", EcmaValue.Kind.BOOL, EcmaValue.ATOM, false);
    }

    private EcmaValue math(int at) throws BadValue {
        expect(".");
        String name = advance();
        if (!accept("(")) {
            return located(at, () -> EcmaOperators.constant(name));
        }
        List<EcmaValue> arguments = new ArrayList<>();
        while (!accept(")")) {
            if (!arguments.isEmpty()) {
                expect(",");
            }
            arguments.add(nested(this::expression));
        }
        arguments.forEach(argument -> names.noteOperands(name, argument, argument));
        return located(at, () -> EcmaOperators.math(name, arguments));
    }

    private EcmaValue nested(Step step) throws BadValue {
        if (++nesting > Limits.NESTING) {
            throw new BadValue(start, "this is nested more than 256 levels deep, which is the limit; split it");
        }
        EcmaValue term = step.take();
        nesting--;
        return term;
    }

    /** Applies an operator, whose problems then point at it. */
    private static EcmaValue located(int index, Step step) throws BadValue {
        EcmaValue term;
        try {
            term = step.take();
        } catch (BadValue bad) {
            throw new BadValue(index, bad.problem());
        }
        if (term.text().length() > LONGEST) {
            throw new BadValue(index, "this translates to over 20,000 characters, which is the limit; split it");
        }
        return term;
    }

    private boolean accept(String wanted) {
        boolean found = token.equals(wanted);
        if (found) {
            advance();
        }
        return found;
    }

    private void expect(String wanted) throws BadValue {
        if (!accept(wanted)) {
            throw unexpected();
        }
    }

    private String advance() {
        String taken = token;
        Matcher space = SPACE.matcher(text).region(end, text.length());
        start = space.lookingAt() ? space.end() : end;
        Matcher next = TOKEN.matcher(text).region(start, text.length());
        token = next.lookingAt() ? next.group() : "";
        end = start + token.length();
        return taken;
    }

    private BadValue unexpected() {
        if (token.isEmpty()) {
            return new BadValue(start, "the expression is missing, or ends too soon; complete it");
        }
        String remedy = switch (token) {
            case "=", "++", "--" -> "change variables with <assign>";
            case "[", "{", "." -> "give each part of an array or an object a variable or a field of its own";
            default -> "keep to arithmetic, comparisons and logic on numbers, booleans and text";
        };
        return new BadValue(start, quote(token) + " cannot be translated here; " + remedy);
    }
}
