package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.text.Limits;
import dev.wits.schema.text.Spelling;
import dev.wits.schema.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Translates one piece of BehaviorTree.CPP's scripting language. It throws {@link Untranslatable} where Wits has no equal. */
final class BtcppScript {
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(0[xX]\\p{XDigit}{1,7}+|\\d++(?:\\.(?!\\.)\\d*+)?(?:[eE][+-]?\\d++)?|[@\\p{L}_][\\p{L}\\p{N}_]*+|'[^']*+'|\"[^\"]*+\"|[:+\\-*/=!<>]=|&&|\\|\\||\\.\\.|\\S)");
    private static final List<List<String>> LEVELS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("==", "!=", "<", "<=", ">", ">="),
            List.of("+", "-", ".."),
            List.of("*", "/"));
    private static final int COMPARISONS = 2;

    private final List<String> tokens;
    private final BtcppBlackboards.Scope scope;
    private final Origin origin;
    private final Function<String, Formula> keys;
    private int next;

    BtcppScript(String code, BtcppBlackboards.Scope scope, Origin origin, Function<String, Formula> keys) {
        this.tokens = TOKEN.matcher(code).results().map(token -> token.group(1)).toList();
        this.scope = scope;
        this.origin = origin;
        this.keys = keys;
    }

    Formula test() {
        Formula test = expression(0).truth();
        take(";");
        if (next < tokens.size()) {
            throw unexpected();
        }
        return test;
    }

    List<Tag> statements() {
        List<Tag> sets = new ArrayList<>();
        while (next < tokens.size()) {
            if (!take(";")) {
                sets.add(statement());
            }
        }
        return sets;
    }

    private Tag statement() {
        if (!isName(peek())) {
            throw unexpected();
        }
        String key = tokens.get(next++);
        String operator = peek();
        if (!operator.matches("[:+\\-*/]?=")) {
            throw unexpected();
        }
        next++;
        Formula value = expression(0);
        boolean isPlain = operator.equals("=") || operator.equals(":=");
        return assign(
                key, isPlain ? value : binary(operator.substring(0, 1), scope.read(key, origin), value), scope, origin);
    }

    static Tag assign(String key, Formula value, BtcppBlackboards.Scope scope, Origin origin) {
        Formula variable = scope.write(key, origin);
        Guess guess = requireNonNull(variable.variable());
        if (value.variable() != null) {
            guess.equate(value.variable());
        } else if (value.isSure()) {
            guess.isGiven(value.type());
        } else {
            guess.isReadAs(value.type());
        }
        return Locals.set(variable.text(), value.as(guess.type()).text(), origin);
    }

    private Formula expression(int depth) {
        if (depth > Limits.NESTING / 4) {
            throw new Untranslatable("it is nested too deeply");
        }
        Formula test = level(0, depth);
        if (!take("?")) {
            return test;
        }
        Formula yes = expression(depth + 1);
        expect(":");
        Formula no = expression(depth + 1);
        ValueType type = Guess.fits(yes.type(), no.type()) ? no.type() : yes.type();
        String text = test.truth().operand() + " ? " + yes.as(type).operand() + " : "
                + no.as(type).operand();
        return new Formula(text, type, yes.isSure() && no.isSure(), null, false);
    }

    private Formula level(int level, int depth) {
        if (level == LEVELS.size()) {
            return unary(depth);
        }
        Formula left = level(level + 1, depth);
        Formula previous = null;
        for (int links = 0; LEVELS.get(level).contains(peek()); links++) {
            if (links > Limits.NESTING) {
                throw new Untranslatable("it is too long");
            }
            String operator = tokens.get(next++);
            Formula right = level(level + 1, depth);
            // 1 < x < 3 means both comparisons.
            left = previous == null
                    ? binary(operator, left, right)
                    : binary("&&", left, binary(operator, previous, right));
            previous = level == COMPARISONS ? right : null;
        }
        return left;
    }

    static Formula binary(String operator, Formula left, Formula right) {
        if (operator.equals("&&") || operator.equals("||")) {
            return Formula.ofTest(
                    inChain(left.truth(), operator) + " " + operator + " " + inChain(right.truth(), operator));
        }
        boolean isText = operator.equals("..") || isSurelyText(left) || isSurelyText(right);
        boolean isEquality = operator.equals("==") || operator.equals("!=");
        if (isText) {
            return ofTexts(operator, left.readAs(ValueType.STRING), right.readAs(ValueType.STRING));
        }
        boolean isTruth = isEquality && (isSurelyBool(left) || isSurelyBool(right));
        Formula one = left.readAs(isTruth ? ValueType.BOOL : ValueType.FLOAT);
        Formula other = right.readAs(isTruth ? ValueType.BOOL : ValueType.FLOAT);
        if (isEquality && one.type().equals(other.type())) {
            return Formula.ofTest(one.operand() + " " + operator + " " + other.operand());
        }
        boolean isWhole = !operator.equals("/")
                && Guess.fits(one.type(), ValueType.INT)
                && Guess.fits(other.type(), ValueType.INT);
        ValueType type = isWhole ? ValueType.INT : ValueType.FLOAT;
        String text =
                one.as(type).operand() + " " + operator + " " + other.as(type).operand();
        return LEVELS.get(COMPARISONS).contains(operator)
                ? Formula.ofTest(text)
                : new Formula(text, type, one.isSure() && other.isSure(), null, false);
    }

    private static Formula ofTexts(String operator, Formula left, Formula right) {
        boolean bothAreText =
                left.type().equals(ValueType.STRING) && right.type().equals(ValueType.STRING);
        if (operator.equals("..") || (bothAreText && operator.equals("+"))) {
            return new Formula(
                    left.as(ValueType.STRING).operand() + " + " + right.operand(), ValueType.STRING, true, null, false);
        }
        if (bothAreText && (operator.equals("==") || operator.equals("!="))) {
            return Formula.ofTest(left.operand() + " " + operator + " " + right.operand());
        }
        throw new Untranslatable("Wits cannot use " + operator + " on "
                + left.type().withArticle() + " and " + right.type().withArticle());
    }

    private static boolean isSurelyText(Formula formula) {
        return formula.isSure() && formula.type().equals(ValueType.STRING);
    }

    private static boolean isSurelyBool(Formula formula) {
        return formula.isSure() && formula.type().equals(ValueType.BOOL);
    }

    /** Comparisons bind tighter than either, and so need no brackets. */
    private static String inChain(Formula test, String operator) {
        boolean needsBrackets = test.text().contains("?")
                || (operator.equals("&&") && test.text().contains("||"));
        return needsBrackets ? test.operand() : test.text();
    }

    private Formula unary(int depth) {
        if (depth > Limits.NESTING / 4) {
            throw new Untranslatable("it is nested too deeply");
        }
        if (take("!")) {
            return unary(depth + 1).negated();
        }
        if (take("-")) {
            Formula number = unary(depth + 1).readAs(ValueType.FLOAT);
            ValueType type = Guess.fits(number.type(), ValueType.INT) ? ValueType.INT : ValueType.FLOAT;
            return new Formula("-" + number.as(type).operand(), type, number.isSure(), null, false);
        }
        if (take("(")) {
            Formula inner = expression(depth + 1);
            expect(")");
            return inner;
        }
        Formula atom = atom(peek());
        next++;
        return atom;
    }

    private Formula atom(String token) {
        if (token.matches("(?s)(['\"]).*\\1")) {
            return Formula.ofText(token.substring(1, token.length() - 1));
        }
        if (token.matches("0[xX].+")) {
            return Formula.ofLiteral(String.valueOf(Integer.decode(token)));
        }
        if (token.matches("\\d.*|true|false")) {
            return Formula.ofLiteral(token);
        }
        if (!isName(token)) {
            throw unexpected();
        }
        return keys.apply(token);
    }

    private static boolean isName(String token) {
        return token.matches("@?[\\p{L}_].*");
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
                peek().isEmpty() ? "it ends too soon" : "Wits has nothing for " + Spelling.quote(peek()) + " there");
    }
}
