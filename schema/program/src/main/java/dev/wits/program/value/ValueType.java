package dev.wits.program.value;

import static java.util.Objects.requireNonNull;

import dev.wits.program.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The type of a variable, an attribute or an expression.
 *
 * @param values those of an enum, which are held as text; empty for any other type
 * @param itemType that of a list's items; null for any other type
 */
public record ValueType(
        Kind kind,
        String name,
        List<String> values,
        @Nullable ValueType itemType) {
    public static final ValueType BOOL = new ValueType(Kind.BOOL, "Bool");
    public static final ValueType INT = new ValueType(Kind.INT, "Int");
    public static final ValueType FLOAT = new ValueType(Kind.FLOAT, "Float");
    public static final ValueType STRING = new ValueType(Kind.STRING, "String");
    public static final ValueType DURATION = new ValueType(Kind.FLOAT, "Duration");
    public static final ValueType VECTOR = new ValueType(Kind.VECTOR, "Vector");
    public static final ValueType TARGET = new ValueType(Kind.TARGET, "Target");
    public static final ValueType BEHAVIOR = new ValueType(Kind.STRING, "Behavior");

    /** The type of the word {@code null}, which no variable has. */
    public static final ValueType NULL = new ValueType(Kind.TARGET, "null");

    /** The types that every project can name. */
    public static final List<ValueType> BUILT_IN =
            List.of(BOOL, INT, FLOAT, STRING, DURATION, VECTOR, TARGET, BEHAVIOR);

    /**
     * How values are held. As constants they are {@code Boolean}, {@code Integer}, {@code Double} (a duration in
     * seconds), {@code String} (a behaviour by name) and {@link Point}; a target is a point or null.
     */
    public enum Kind {
        BOOL,
        INT,
        FLOAT,
        STRING,
        VECTOR,
        TARGET,
        /** One of the game's own objects. The only constant is null. */
        OBJECT,
        /** A {@code List} of such constants. */
        LIST
    }

    private ValueType(Kind kind, String name) {
        this(kind, name, List.of(), null);
    }

    public static ValueType enumOf(String name, List<String> values) {
        return new ValueType(Kind.STRING, name, new EnumValueIndex(values), null);
    }

    /** Returns the type of a class of the game's own objects. */
    public static ValueType objectOf(String name) {
        return new ValueType(Kind.OBJECT, name);
    }

    public boolean isObject() {
        return kind == Kind.OBJECT;
    }

    /** Returns the type of a list's items, and any other type itself. */
    public ValueType itemOrSelf() {
        return itemType == null ? this : itemType;
    }

    /** Returns the type of lists of this one. */
    public ValueType list() {
        return new ValueType(Kind.LIST, name + "[]", List.of(), this);
    }

    public boolean isList() {
        return itemType != null;
    }

    /** Returns the type of a list's items. */
    public ValueType item() {
        return requireNonNull(itemType);
    }

    public boolean isEnum() {
        return !values.isEmpty();
    }

    /** Finds one of an enum's values, in any letter case. */
    public Optional<String> valueNamed(String text) {
        return values instanceof EnumValueIndex words ? words.find(text) : Optional.empty();
    }

    /** Tells whether an enum has a value, spelt exactly so. */
    public boolean hasValue(String text) {
        return valueNamed(text).filter(text::equals).isPresent();
    }

    /** Finds a built-in type, or a list of one, in any letter case. */
    public static Optional<ValueType> named(String name) {
        if (name.endsWith("[]")) {
            String item = name.substring(0, name.length() - 2).strip();
            return Spelling.find(item, BUILT_IN, ValueType::name).map(ValueType::list);
        }
        return Spelling.find(name, BUILT_IN, ValueType::name);
    }

    /** Guesses the type that was meant by a misspelt name, or by another language's name for it. */
    public static Optional<ValueType> guess(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "boolean" -> Optional.of(BOOL);
            case "integer", "long" -> Optional.of(INT);
            case "double", "number" -> Optional.of(FLOAT);
            case "text" -> Optional.of(STRING);
            case "position", "point" -> Optional.of(VECTOR);
            case "entity" -> Optional.of(TARGET);
            default ->
                Spelling.closest(name, BUILT_IN.stream().map(ValueType::name).toList())
                        .flatMap(ValueType::named);
        };
    }

    public boolean isNumber() {
        return kind == Kind.INT || kind == Kind.FLOAT;
    }

    /** Returns whether a value of another type may stand where this one is needed. */
    public boolean accepts(ValueType other) {
        if (isList() && other.isList()) {
            return other.item().equals(NULL) || item().accepts(other.item());
        }
        return equals(other)
                || (kind == Kind.FLOAT && other.isNumber())
                || (equals(TARGET) && other.equals(VECTOR))
                || (other.equals(NULL) && (kind == Kind.TARGET || kind == Kind.STRING || isObject()) && !isEnum());
    }

    /** Returns the value of a variable that has no default. */
    public @Nullable Object zero() {
        return switch (kind) {
            case BOOL -> false;
            case INT -> 0;
            case FLOAT -> 0.0;
            case STRING -> isEnum() ? values.get(0) : equals(STRING) ? "" : null;
            case VECTOR -> new Point(0, 0, 0);
            case TARGET, OBJECT -> null;
            case LIST -> List.of();
        };
    }

    /** Returns the name as a sentence needs it: "an Int". */
    public String withArticle() {
        if (equals(NULL)) {
            return name;
        }
        return ("AEIOU".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
    }

    @Override
    public String toString() {
        return name;
    }
}
