package dev.wits.workspace.importing;

import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import dev.wits.schema.value.ValueType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The type of a variable or a parameter, going by how a file uses it. */
final class Guess {
    /** Each can be written as any that follows it. */
    private static final List<ValueType> WIDTHS =
            List.of(ValueType.BOOL, ValueType.INT, ValueType.FLOAT, ValueType.STRING);

    private final Runnable onChange;
    private @Nullable ValueType given;
    private @Nullable ValueType wanted;
    private boolean tested;

    Guess(Runnable onChange) {
        this.onChange = onChange;
    }

    static ValueType typeOf(String literal) {
        for (ValueType type : WIDTHS) {
            try {
                Literals.parse(literal, type);
                return type;
            } catch (BadValue ofAWiderType) {
                // The last takes any text.
            }
        }
        return ValueType.STRING;
    }

    static boolean fits(ValueType narrow, ValueType wide) {
        return WIDTHS.indexOf(narrow) <= WIDTHS.indexOf(wide);
    }

    /** Returns what holds all that it is given or, if it is given nothing, what suits all its readers. */
    ValueType type() {
        return given != null ? given : wanted != null ? wanted : tested ? ValueType.BOOL : ValueType.STRING;
    }

    boolean isSure() {
        return given != null;
    }

    void isGiven(ValueType type) {
        if (WIDTHS.contains(type) && (given == null || !fits(type, given))) {
            given = type;
            onChange.run();
        }
    }

    void isReadAs(ValueType type) {
        if (wanted == null || !fits(wanted, type)) {
            wanted = type;
            onChange.run();
        }
    }

    void isTested() {
        if (!tested) {
            tested = true;
            onChange.run();
        }
    }

    /** Says that it is given the value of another. */
    void takesFrom(Guess source) {
        Optional.ofNullable(source.given).ifPresent(this::isGiven);
        Optional.ofNullable(given).ifPresent(source::isReadAs);
    }

    /** Says that the two must have one type. */
    void equate(Guess other) {
        learnFrom(other);
        other.learnFrom(this);
    }

    private void learnFrom(Guess other) {
        Optional.ofNullable(other.given).ifPresent(this::isGiven);
        Optional.ofNullable(other.wanted).ifPresent(this::isReadAs);
        if (other.tested) {
            isTested();
        }
    }

    /** Spells a literal that it has been given as a {@code Default}. */
    String spell(String literal) {
        if (type().isNumber() && typeOf(literal).equals(ValueType.BOOL)) {
            return Boolean.parseBoolean(literal.strip()) ? "1" : "0";
        }
        return literal;
    }

    /** Spells it as an argument, where a brace would begin an expression. */
    String spellArgument(String literal) {
        return literal.strip().startsWith("{") ? "{" + Formula.ofText(literal).text() + "}" : spell(literal);
    }
}
