package dev.wits.importers.btcpp;

import static dev.wits.importers.btcpp.ScriptOperators.binary;
import static dev.wits.program.text.Spelling.quote;
import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.InferredType.Use;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.program.text.Limits;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses one piece of BehaviorTree.CPP's scripting language. It throws {@link Untranslatable} where Wits has no equal. */
final class ScriptParser {
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(0[xX]\\p{XDigit}{1,15}+|\\d++(?:\\.(?!\\.)\\d*+)?(?:[eE][+-]?\\d++)?|[@\\p{L}_][\\p{L}\\p{N}_]*+|'[^']*+'|\"[^\"]*+\"|[:+\\-*/=!<>]=|&&|\\|\\||\\.\\.|\\S)");
    private static final Pattern NAME = Pattern.compile("@?[\\p{L}_].*");
    private static final List<List<String>> LEVELS = Stream.of("||", "&&", "== != < <= > >=", "..", "+ -", "* /")
            .map(level -> List.of(level.split(" ")))
            .toList();
    private static final int COMPARISONS = 2;

    /** A chain of comparisons repeats its operands, so nesting them could double the text again and again. */
    private static final int LONGEST = 20_000;

    /** Steps this small take too long to wrap an Int round, so a key that only counts can stay one. */
    private static final Pattern SMALL_STEP = Pattern.compile("[+-]=? (\\d\\d?|100)");

    private final List<String> tokens;
    private final BlackboardKeys.Scope scope;
    private final SourceRef origin;
    private final ImportReport report;
    private int next;

    /** Whether the statement so far has a division or a number with a point. */
    private boolean hasFractions;

    ScriptParser(String code, BlackboardKeys.Scope scope, SourceRef origin, ImportReport report) {
        this.tokens = TOKEN.matcher(code).results().map(token -> token.group(1)).toList();
        this.scope = scope;
        this.origin = origin;
        this.report = report;
    }

    ScriptValue test() {
        ScriptValue test = expression(0).truth();
        take(";");
        if (next < tokens.size()) {
            throw unexpected();
        }
        return test;
    }

    List<OutputElement> statements() {
        List<OutputElement> sets = new ArrayList<>();
        while (next < tokens.size()) {
            if (!take(";")) {
                sets.add(statement());
            }
        }
        return sets;
    }

    private OutputElement statement() {
        String key = peek();
        next += NAME.matcher(key).matches() ? 1 : 0;
        String operator = peek();
        if (operator.equals(key) || !operator.matches("[:+\\-*/]?=")) {
            throw unexpected();
        }
        int start = next++;
        hasFractions = false;
        boolean isPlain = operator.equals("=") || operator.equals(":=");
        ScriptValue value = expression(0);
        value = isPlain ? value : apply(operator.substring(0, 1), scope.read(key, origin), value);
        ScriptValue variable = scope.write(key, origin);
        InferredType guess = requireNonNull(variable.variable());
        int stepStart = isPlain && tokens.get(start + 1).equals(key) ? start + 2 : start;
        String step = String.join(" ", tokens.subList(stepStart, next));
        if (SMALL_STEP.matcher(step).matches()) {
            if (guess.isSure()) {
                guess.isGiven(ValueType.INT);
            }
            if (guess.type().isNumber()) {
                return OutputElement.set(variable.text(), variable.text() + " " + step.replace("=", ""), origin);
            }
        }
        if (hasFractions && value.type().isNumber()) {
            guess.learn(Use.REAL);
        }
        if (value.literal() != null && value.isText()) {
            guess.learn(Use.SHOWN);
        }
        if (operator.equals(":=")) {
            noteKind(guess, value);
        }
        return assign(variable, value, origin);
    }

    private static void noteKind(InferredType guess, ScriptValue value) {
        value.parts().forEach(part -> noteKind(guess, part));
        if (value.parts().isEmpty() && value.variable() == null && !value.isText()) {
            guess.learn(value.isInteger() ? Use.INTEGER : Use.REAL);
        }
    }

    static OutputElement assign(ScriptValue variable, ScriptValue value, SourceRef origin) {
        InferredType guess = requireNonNull(variable.variable());
        noteType(guess, value);
        return OutputElement.set(variable.text(), value.as(guess.type()).text(), origin);
    }

    private static void noteType(InferredType guess, ScriptValue value) {
        if (value.variable() != null) {
            guess.takesFrom(value.variable());
        } else if (value.literal() != null && value.isText()) {
            guess.isSpelt(value.literal());
        } else if (value.parts().isEmpty()) {
            guess.isGiven(value.type());
        }
        value.parts().forEach(part -> noteType(guess, part));
    }

    private ScriptValue expression(int depth) {
        ScriptValue test = level(0, depth);
        if (!take("?")) {
            return test;
        }
        ScriptValue yes = expression(depth + 1);
        expect(":");
        return ScriptOperators.choice(test, yes, expression(depth + 1));
    }

    private ScriptValue level(int level, int depth) {
        if (level == LEVELS.size()) {
            return unary(depth);
        }
        boolean followsOr = next > 0 && tokens.get(next - 1).equals("||");
        ScriptValue left = level(level + 1, depth);
        ScriptValue previous = null;
        for (int links = 0; LEVELS.get(level).contains(peek()); links++) {
            if (links > Limits.NESTING) {
                throw new Untranslatable("it is too long");
            }
            String operator = tokens.get(next++);
            if (followsOr && operator.equals("&&")) {
                report.warning(
                        origin,
                        "a || b && c now means a || (b && c), but some releases of BehaviorTree.CPP read it as (a || b) && c; add brackets");
            }
            ScriptValue right = level(level + 1, depth);
            // 1 < x < 3 means both comparisons.
            left = previous == null
                    ? apply(operator, left, right)
                    : binary("&&", left, binary(operator, previous, right));
            previous = level == COMPARISONS ? right : null;
        }
        if (left.literal() == null && left.text().length() > LONGEST) {
            throw new Untranslatable("it is too long");
        }
        return left;
    }

    private ScriptValue apply(String operator, ScriptValue left, ScriptValue right) {
        if (operator.equals("/")) {
            hasFractions = true;
            if (right.literal() == null || right.text().matches("[0.]+")) {
                report.warning(origin, "a division by zero is a fault in Wits, where BehaviorTree.CPP gives infinity");
            }
        }
        return binary(operator, left, right);
    }

    private ScriptValue unary(int depth) {
        if (depth > Limits.NESTING / 4) {
            throw new Untranslatable("it is nested too deeply");
        }
        if (take("!")) {
            return unary(depth + 1).negated();
        }
        if (take("-")) {
            return ScriptOperators.negative(unary(depth + 1));
        }
        if (take("(")) {
            ScriptValue inner = expression(depth + 1);
            expect(")");
            return inner;
        }
        ScriptValue atom = atom(peek());
        next++;
        return atom;
    }

    private ScriptValue atom(String token) {
        if (token.equals("true") || token.equals("false")) {
            return ScriptValue.ofTruth(token.equals("true"));
        }
        if (NAME.matcher(token).matches()) {
            return scope.require(token, origin);
        }
        if (token.matches("(?s)(['\"]).*\\1")) {
            return ScriptValue.ofText(token.substring(1, token.length() - 1));
        }
        if (token.matches("0[xX].+")) {
            return ScriptValue.ofNumber(String.valueOf(Long.decode(token)));
        }
        if (!token.matches("\\d.*")) {
            throw unexpected();
        }
        ScriptValue number = ScriptValue.ofNumber(token);
        hasFractions |= !number.isInteger();
        return number;
    }

    private String peek() {
        return next < tokens.size() ? tokens.get(next) : "";
    }

    private boolean take(String token) {
        boolean found = peek().equals(token);
        next += found ? 1 : 0;
        return found;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw unexpected();
        }
    }

    private Untranslatable unexpected() {
        return new Untranslatable(
                peek().isEmpty() ? "it ends too soon" : "Wits has nothing for " + quote(peek()) + " there");
    }
}
