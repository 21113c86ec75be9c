package dev.wits.program.catalogue;

import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An attribute of a built-in element, or a parameter that a palette, an event or a behaviour declares.
 *
 * @param defaultText what applies when it is left out, as it would be written; "" for nothing
 * @param words allowed in place of a value, in any letter case
 * @param namespace where a {@link Form#REFERENCE} looks its name up
 * @param names what its text names, if its type says
 */
public record AttributeType(
        String name,
        Form form,
        ValueType type,
        String help,
        boolean required,
        String defaultText,
        String unit,
        Range range,
        List<String> words,
        Namespace namespace,
        @Nullable NameType names) {

    /** How an attribute's text is read. */
    public enum Form {
        /** Any text. */
        TEXT,
        /** One of its words. */
        WORD,
        /** The name of something declared elsewhere. */
        REFERENCE,
        /** A literal, fixed when the file loads. */
        FIXED,
        /** A literal, or an expression in braces. */
        VALUE,
        /** An expression, without braces. */
        EXPRESSION,
        /** An expression, without braces, that gives a number or a Bool. */
        MEASURE,
        /** An expression of the type of the variable that the element's {@code Variable} names. */
        ASSIGNMENT,
        /** Text in which expressions in braces are expanded. */
        MESSAGE,
        /** The name of a variable to change, with or without braces. */
        VARIABLE,
        /** The same, for the variable that an {@code Out} or {@code InOut} parameter stands for. */
        OUTPUT;

        public boolean isWrittenTo() {
            return this == VARIABLE || this == OUTPUT;
        }
    }

    /** The numbers that a literal may be. Both ends are included. */
    public record Range(double min, double max) {
        public static final Range ANY = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        public boolean contains(double number) {
            return number >= min && number <= max;
        }

        @Override
        public String toString() {
            if (Double.isInfinite(max)) {
                return Numbers.text(min) + " or more";
            }
            return Double.isInfinite(min)
                    ? Numbers.text(max) + " or less"
                    : "from " + Numbers.text(min) + " to " + Numbers.text(max);
        }
    }

    public static AttributeType of(String name, Form form, ValueType type, String help) {
        return new AttributeType(name, form, type, help, false, "", "", Range.ANY, List.of(), Namespace.NONE, null);
    }

    /** Finds one of some attributes in any letter case. */
    public static Optional<AttributeType> find(List<AttributeType> attributes, String name) {
        return Spelling.find(name, attributes, AttributeType::name);
    }

    static AttributeType text(String name, String help) {
        return of(name, Form.TEXT, ValueType.STRING, help);
    }

    static AttributeType flag(String name, String help) {
        return of(name, Form.FIXED, ValueType.BOOL, help).byDefault("false");
    }

    static AttributeType fixed(String name, ValueType type, String help) {
        return of(name, Form.FIXED, type, help);
    }

    static AttributeType value(String name, ValueType type, String help) {
        return of(name, Form.VALUE, type, help);
    }

    static AttributeType number(String name, String byDefault, String help) {
        return value(name, ValueType.FLOAT, help).byDefault(byDefault);
    }

    static AttributeType duration(String name, String byDefault, String help) {
        return value(name, ValueType.DURATION, help).byDefault(byDefault);
    }

    static AttributeType test(String name, String help) {
        return of(name, Form.EXPRESSION, ValueType.BOOL, help);
    }

    /** Describes a choice among words, of which the first is the default. */
    static AttributeType word(String name, String help, String... words) {
        return of(name, Form.WORD, ValueType.STRING, help).or(words).byDefault(words[0]);
    }

    static AttributeType reference(String name, Namespace namespace, String help) {
        return new AttributeType(
                name, Form.REFERENCE, ValueType.STRING, help, false, "", "", Range.ANY, List.of(), namespace, null);
    }

    public AttributeType needed() {
        return new AttributeType(name, form, type, help, true, defaultText, unit, range, words, namespace, names);
    }

    public AttributeType byDefault(String text) {
        return new AttributeType(name, form, type, help, required, text, unit, range, words, namespace, names);
    }

    public AttributeType in(String unit) {
        return new AttributeType(name, form, type, help, required, defaultText, unit, range, words, namespace, names);
    }

    /** Returns it with a default and a range that are in metres turned into a project's unit. */
    public AttributeType scaledTo(Space space) {
        if (!space.scales(unit)) {
            return this;
        }
        if (type.kind() != ValueType.Kind.FLOAT && type.kind() != ValueType.Kind.VECTOR) {
            return in(space.nameOf(unit));
        }
        double[] metres = Stream.of(defaultText.split(",", -1))
                .map(String::strip)
                .mapToDouble(Numbers::parse)
                .toArray();
        String scaled = DoubleStream.of(metres).anyMatch(Double::isNaN)
                ? defaultText
                : DoubleStream.of(metres)
                        .map(space::units)
                        .mapToObj(Numbers::text)
                        .collect(Collectors.joining(", "));
        return in(space.nameOf(unit)).byDefault(scaled).between(space.units(range.min()), space.units(range.max()));
    }

    /** Returns its default, which is in its own unit, in a project's. */
    public Expr scale(Expr initial, Space space) {
        if (!(space.scales(unit) && initial instanceof Expr.Constant constant)) {
            return initial;
        }
        if (constant.value() instanceof Point metres) {
            Point scaled = new Point(space.units(metres.x()), space.units(metres.y()), space.units(metres.z()));
            return new Expr.Constant(constant.type(), scaled, constant.span());
        }
        return constant.value() instanceof Double metres
                ? new Expr.Constant(constant.type(), space.units(metres), constant.span())
                : initial;
    }

    /** Returns each of some attributes in a project's unit. */
    public static List<AttributeType> scaledTo(Space space, List<AttributeType> attributes) {
        return space.unitsPerMetre() == 1
                ? attributes
                : attributes.stream()
                        .map(attribute -> attribute.scaledTo(space))
                        .toList();
    }

    public AttributeType between(double min, double max) {
        Range limits = new Range(min, max);
        return new AttributeType(name, form, type, help, required, defaultText, unit, limits, words, namespace, names);
    }

    public AttributeType naming(@Nullable NameType what) {
        return new AttributeType(name, form, type, help, required, defaultText, unit, range, words, namespace, what);
    }

    AttributeType atLeast(double min) {
        return between(min, Double.POSITIVE_INFINITY);
    }

    AttributeType or(String... allowed) {
        List<String> words = List.of(allowed);
        return new AttributeType(name, form, type, help, required, defaultText, unit, range, words, namespace, names);
    }

    /** Returns the word that a text is, as the catalogue spells it. */
    public Optional<String> matchWord(String text) {
        return Spelling.find(text.strip(), words, word -> word);
    }

    /** Tells whether it holds a list whose type depends on the element, as the {@code In} of a {@code ForEach} does. */
    public boolean takesAnyList() {
        return type.isList() && type.item().equals(ValueType.NULL);
    }

    /** Tells whether a value is of its type and, if it is a literal, in its range. */
    public boolean takes(Expr value) {
        if (value instanceof Expr.Constant constant
                && constant.value() instanceof Number number
                && !range.contains(number.doubleValue())) {
            return false;
        }
        if (value instanceof Expr.RandomDuration drawn
                && !(range.contains(drawn.shortest()) && range.contains(drawn.longest()))) {
            return false;
        }
        return takesAnyList() ? value.type().isList() : type.accepts(value.type());
    }
}
