package dev.wits.importers.translation;

import dev.wits.program.value.ValueType;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The type of a variable or a parameter, going by how a file uses it. What one guess learns spreads at once to those that
 * it is copied to or from, so a long chain of copies needs no more passes over the file than a short one.
 */
public final class InferredType {
    /** Each can be written as any that follows it. */
    private static final List<ValueType> WIDTHS =
            List.of(ValueType.BOOL, ValueType.INT, ValueType.FLOAT, ValueType.STRING);

    private static final Pattern LONG_INTEGER = Pattern.compile("[+-]?\\d{16,300}");
    private static final Pattern PLAIN_LITERAL =
            Pattern.compile("true|false|0|-?[1-9]\\d*|-?(0|[1-9]\\d*)\\.\\d*[1-9]");

    /** A way to use a variable, and where knowledge of it spreads. */
    public enum Use {
        /** It is given a value of a type. */
        GIVEN,
        /** It is given text, which could be read as a type. */
        SPELT,
        /** It is given text that a number would not keep, such as {@code 007}. */
        SPELT_ODDLY,
        /** BehaviorTree.CPP may store it as an integer. */
        INTEGER,
        /** BehaviorTree.CPP may store it as a double. */
        REAL,
        /** It is read as a type. */
        READ,
        /** Whatever it holds is turned into text. */
        SHOWN;

        private boolean reachesCopies() {
            return this != SHOWN;
        }

        private boolean reachesSources() {
            return this == READ || this == SHOWN;
        }
    }

    private final Runnable onChange;
    private final Map<Use, ValueType> widest = new EnumMap<>(Use.class);
    private final Set<InferredType> sources = new LinkedHashSet<>();
    private final Set<InferredType> copies = new LinkedHashSet<>();

    InferredType(Runnable onChange) {
        this.onChange = onChange;
    }

    /** Returns whether it is an integer, such as an id of 64 bits, that a Float would round. */
    public static boolean losesDigits(String literal) {
        return LONG_INTEGER.matcher(literal).matches()
                && new BigDecimal(Double.parseDouble(literal)).compareTo(new BigDecimal(literal)) != 0;
    }

    public static ValueType typeOf(String literal) {
        if (losesDigits(literal)) {
            return ValueType.STRING;
        }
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

    public static boolean fits(ValueType narrow, ValueType wide) {
        return WIDTHS.indexOf(narrow) <= WIDTHS.indexOf(wide);
    }

    public static ValueType wider(ValueType one, ValueType other) {
        return fits(one, other) ? other : one;
    }

    /** Returns what holds all that it is given or, if it is given nothing, what suits all its readers. */
    public ValueType type() {
        ValueType read = widest.getOrDefault(Use.READ, ValueType.STRING);
        boolean spellingCounts = has(Use.SHOWN) || (has(Use.SPELT_ODDLY) && read.equals(ValueType.STRING));
        if (!isSure()) {
            return read;
        }
        return isOnlySpelt() && spellingCounts ? ValueType.STRING : content();
    }

    /** Returns the narrowest type that all that it is given could be read as. */
    public ValueType content() {
        return wider(widest.getOrDefault(Use.GIVEN, ValueType.BOOL), widest.getOrDefault(Use.SPELT, ValueType.BOOL));
    }

    public boolean has(Use use) {
        return widest.containsKey(use);
    }

    public boolean isSure() {
        return has(Use.GIVEN) || has(Use.SPELT);
    }

    public boolean isOnlySpelt() {
        return has(Use.SPELT) && !has(Use.GIVEN);
    }

    public void isGiven(ValueType type) {
        learn(Use.GIVEN, type);
    }

    public void isSpelt(String text) {
        learn(Use.SPELT, typeOf(text));
        if (!PLAIN_LITERAL.matcher(text).matches()) {
            learn(Use.SPELT_ODDLY);
        }
    }

    /** Says that its value is converted to a type. Anything can be shown as text, so that tells nothing of its own. */
    public void isConvertedTo(ValueType type) {
        learn(type.equals(ValueType.STRING) ? Use.SHOWN : Use.READ, type);
    }

    /** Says that it is given the value of another. */
    public void takesFrom(InferredType source) {
        if (sources.add(source)) {
            source.copies.add(this);
            for (Use use : Use.values()) {
                if (use.reachesCopies() && source.has(use)) {
                    learn(use, source.widest.getOrDefault(use, ValueType.STRING));
                }
                if (use.reachesSources() && has(use)) {
                    source.learn(use, widest.getOrDefault(use, ValueType.STRING));
                }
            }
        }
        if (has(Use.GIVEN)) {
            source.isConvertedTo(type());
        }
    }

    public void learn(Use use) {
        learn(use, ValueType.STRING);
    }

    public void learn(Use use, ValueType type) {
        Deque<InferredType> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty() && WIDTHS.contains(type)) {
            InferredType next = waiting.remove();
            ValueType known = next.widest.get(use);
            if (known == null || !fits(type, known)) {
                next.widest.put(use, type);
                waiting.addAll(use.reachesCopies() ? next.copies : Set.of());
                waiting.addAll(use.reachesSources() ? next.sources : Set.of());
                onChange.run();
            }
        }
    }

    /** Spells a literal that it has been given as a {@code Default}. */
    public String spell(String literal) {
        if (type().isNumber() && typeOf(literal).equals(ValueType.BOOL)) {
            return Boolean.parseBoolean(literal.strip()) ? "1" : "0";
        }
        return literal;
    }

    /** Spells it as an argument, where a brace would begin an expression. */
    public String spellArgument(String literal) {
        return literal.strip().startsWith("{") ? "{" + OutputElement.quoted(literal) + "}" : spell(literal);
    }
}
