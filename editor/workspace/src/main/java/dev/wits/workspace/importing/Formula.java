package dev.wits.workspace.importing;

import dev.wits.schema.value.ValueType;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An expression in Wits' syntax.
 *
 * @param isSure whether its type is more than a guess
 * @param variable the type of the variable, if it is a lone one
 * @param isBare whether it can stand beside an operator without brackets
 */
record Formula(
        String text,
        ValueType type,
        boolean isSure,
        @Nullable Guess variable,
        boolean isBare) {
    static Formula ofText(String text) {
        String escaped = text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n");
        return new Formula("'" + escaped + "'", ValueType.STRING, true, null, true);
    }

    static Formula ofLiteral(String literal) {
        ValueType type = Guess.typeOf(literal);
        if (type.equals(ValueType.STRING)) {
            return ofText(literal);
        }
        String plain =
                literal.strip().toLowerCase(Locale.ROOT).replaceAll("^\\+", "").replaceAll("\\.(?!\\d)", ".0");
        return new Formula(plain, type, true, null, !plain.startsWith("-"));
    }

    static Formula ofVariable(String name, Guess guess) {
        return new Formula(name, guess.type(), guess.isSure(), guess, true);
    }

    static Formula ofTest(String text) {
        return new Formula(text, ValueType.BOOL, true, null, false);
    }

    String operand() {
        return isBare ? text : "(" + text + ")";
    }

    /** Tells its variable how it is being read, and returns it with the type that then has. */
    Formula readAs(ValueType wanted) {
        if (variable == null) {
            return this;
        }
        variable.isReadAs(wanted);
        return ofVariable(text, variable);
    }

    /** Returns whether it is not zero, or not empty. */
    Formula truth() {
        if (variable != null) {
            variable.isTested();
        }
        Formula known = variable == null ? this : ofVariable(text, variable);
        return known.type.equals(ValueType.BOOL)
                ? known
                : ofTest(operand() + (known.type.isNumber() ? " != 0" : " != ''"));
    }

    Formula negated() {
        Formula test = truth();
        return test.isBare && test.text.startsWith("!")
                ? new Formula(test.text.substring(1), ValueType.BOOL, true, null, true)
                : new Formula("!" + test.operand(), ValueType.BOOL, true, null, true);
    }

    Formula as(ValueType wanted) {
        if (type.equals(wanted) || (type.isNumber() && wanted.equals(ValueType.FLOAT))) {
            return this;
        }
        if (!Guess.fits(type, wanted)) {
            throw new Untranslatable(
                    text + " is " + type.withArticle() + " where " + wanted.withArticle() + " is needed");
        }
        return new Formula(
                wanted.isNumber() ? operand() + " ? 1 : 0" : "'' + " + operand(), wanted, isSure, null, false);
    }
}
