package dev.wits.importers.btcpp;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.InferredType.Use;
import dev.wits.importers.translation.OutputElement;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value of BehaviorTree.CPP's as an expression in Wits' syntax. It converts between types as that library does.
 *
 * @param isBare whether it can stand beside an operator without brackets
 * @param variable the type of the variable, if it is a lone one
 * @param literal the text or the number as it was written, if it is a lone one
 * @param parts those of its operands that decide its type
 */
record ScriptValue(
        String text,
        ValueType type,
        boolean isBare,
        @Nullable InferredType variable,
        @Nullable String literal,
        List<ScriptValue> parts) {
    static final List<String> TRUE = List.of("true", "True", "TRUE", "1");

    private static final Pattern LEADING_INTEGER = Pattern.compile("^[+-]?\\d++");
    private static final Pattern LEADING_REAL = Pattern.compile("^[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    /** The library's integers have 64 bits. One this large is kept in a Float, so that counting on cannot wrap it round. */
    private static final double LARGE = 1e9;

    static ScriptValue of(String text, ValueType type) {
        return new ScriptValue(text, type, false, null, null, List.of());
    }

    static ScriptValue ofCall(String text, ValueType type) {
        return new ScriptValue(text, type, true, null, null, List.of());
    }

    static ScriptValue ofText(String text) {
        return new ScriptValue(OutputElement.quoted(text), ValueType.STRING, true, null, text, List.of());
    }

    static ScriptValue ofTruth(boolean truth) {
        return new ScriptValue(String.valueOf(truth), ValueType.BOOL, true, null, truth ? "1" : "0", List.of());
    }

    static ScriptValue ofNumber(String written) {
        double value = Double.parseDouble(written);
        if (!Double.isFinite(value) || InferredType.losesDigits(written)) {
            throw new Untranslatable(written + " is too large");
        }
        boolean isInt = written.matches("[+-]?\\d+") && Math.abs(value) <= LARGE;
        String text = isInt ? Numbers.text(value) : String.valueOf(value);
        return new ScriptValue(
                text, isInt ? ValueType.INT : ValueType.FLOAT, !text.startsWith("-"), null, written, List.of());
    }

    static ScriptValue ofVariable(String name, InferredType guess) {
        return new ScriptValue(name, guess.type(), true, guess, null, List.of());
    }

    ScriptValue decidedBy(ScriptValue one, ScriptValue other) {
        return new ScriptValue(text, type, isBare, null, null, List.of(one, other));
    }

    String operand() {
        return isBare ? text : "(" + text + ")";
    }

    /** Returns whether its type is more than a guess. */
    boolean isSure() {
        return variable != null ? variable.isSure() : parts.stream().allMatch(ScriptValue::isSure);
    }

    /** Returns whether the library holds it as text, even if that spells a number. */
    boolean isText() {
        return isWords() || (variable != null && variable.isOnlySpelt());
    }

    /** Returns whether it is text that is not known to spell a number. */
    boolean isWords() {
        return isSure() && (variable != null ? variable.content() : type).equals(ValueType.STRING);
    }

    /** Returns whether the library holds it as an integer, as it does a literal but no result of an operator. */
    boolean isInteger() {
        return literal != null && !isText() && literal.matches("\\d+");
    }

    /** Converts it, having told its variable how it is being read. */
    ScriptValue readAs(ValueType wanted) {
        if (variable == null) {
            parts.forEach(part -> part.readAs(wanted));
            return as(wanted);
        }
        variable.isConvertedTo(wanted);
        return ofVariable(text, variable).as(wanted);
    }

    ScriptValue truth() {
        return readAs(ValueType.BOOL);
    }

    ScriptValue negated() {
        ScriptValue test = truth();
        boolean isNegation = test.isBare && test.text.startsWith("!");
        return ofCall(isNegation ? test.text.substring(1) : "!" + test.operand(), ValueType.BOOL);
    }

    ScriptValue as(ValueType wanted) {
        if (type.equals(wanted) || (type.isNumber() && wanted.equals(ValueType.FLOAT))) {
            return this;
        }
        if (wanted.equals(ValueType.STRING)) {
            return shown();
        }
        if (type.equals(ValueType.STRING)) {
            return literal != null ? parsed(literal, wanted) : parsedLater(wanted);
        }
        if (type.equals(ValueType.BOOL)) {
            return literal != null ? ofNumber(literal) : of(operand() + " ? 1 : 0", ValueType.INT);
        }
        if (wanted.equals(ValueType.INT)) {
            return ofCall("toInt(" + text + ")", wanted);
        }
        return literal != null ? ofTruth(Double.parseDouble(literal) != 0) : of(operand() + " != 0", wanted);
    }

    /** The library writes a double with six decimals. */
    private ScriptValue shown() {
        boolean isInteger = variable == null ? isInteger() : variable.has(Use.INTEGER);
        boolean isReal = variable == null ? !isInteger : variable.has(Use.REAL);
        ScriptValue number = as(ValueType.FLOAT);
        String decimals = isInteger && isReal
                ? number.operand() + " % 1 == 0 ? 0 : 6"
                : isReal || (!isInteger && type.equals(ValueType.FLOAT)) ? "6" : "0";
        return ofCall("toText(" + number.text + ", " + decimals + ")", ValueType.STRING);
    }

    /** Like the library, it reads as much of the text as makes a number. */
    private static ScriptValue parsed(String text, ValueType wanted) {
        if (text.strip().matches("(?i)true|false")) {
            return ofTruth(Boolean.parseBoolean(text.strip())).as(wanted);
        }
        Matcher number = (wanted.equals(ValueType.INT) ? LEADING_INTEGER : LEADING_REAL).matcher(text.strip());
        if (!number.find()) {
            throw new Untranslatable(quote(text) + " is not " + wanted.withArticle());
        }
        return ofNumber(number.group()).as(wanted);
    }

    private ScriptValue parsedLater(ValueType wanted) {
        boolean spellsTruth = variable != null && variable.content().equals(ValueType.BOOL);
        if (wanted.equals(ValueType.BOOL) || spellsTruth) {
            String test =
                    TRUE.stream().map(word -> operand() + " == '" + word + "'").collect(Collectors.joining(" || "));
            return of(test, ValueType.BOOL).as(wanted);
        }
        return ofCall("toFloat(" + text + ")", ValueType.FLOAT).as(wanted);
    }
}
