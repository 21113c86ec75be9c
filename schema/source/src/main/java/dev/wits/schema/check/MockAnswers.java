package dev.wits.schema.check;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the {@code Gives} of an {@code <Answer>}: answers between bars, each a list of items between semicolons. */
public final class MockAnswers {
    private static final Pattern NUMBER = Pattern.compile("NaN|-?Infinity");

    private static final Map<ValueType, Kind> OF_FUNCTIONS = Map.of(
            ValueType.FLOAT,
            Kind.NUMBER,
            ValueType.DURATION,
            Kind.NUMBER,
            ValueType.TARGET,
            Kind.TARGET,
            ValueType.BEHAVIOR,
            Kind.BEHAVIOR);

    /** What a question is answered with. */
    public enum Kind {
        BOOL("true or false"),
        NUMBER("a number"),
        TARGET("an entity's name, a place or null"),
        BEHAVIOR("a behaviour's name or null"),
        ENTITIES("entities' names between semicolons, or null"),
        PLACES("places between semicolons, or null");

        private final String wording;

        Kind(String wording) {
            this.wording = wording;
        }
    }

    /** A place, and the heading after its "@". */
    public record Place(Point point, double facing) {}

    private MockAnswers() {}

    /** Returns what a step's question is answered with, unless it names none that an {@code Answer} is for. */
    public static Optional<Kind> kindOf(CheckedNode step, Declarations declarations) {
        return kindOf(step.text("Type"), step.text("About"), declarations);
    }

    /** Does the same from a step's {@code Type} and {@code About}, as they are written. */
    public static Optional<Kind> kindOf(String type, String about, Declarations declarations) {
        if (type.isEmpty()) {
            return Optional.ofNullable(
                    switch (about.strip().toLowerCase(Locale.ROOT)) {
                        case "lineofsight", "keepplanning", "inregion" -> Kind.BOOL;
                        case "random" -> Kind.NUMBER;
                        case "camera" -> Kind.TARGET;
                        case "nearby" -> Kind.ENTITIES;
                        case "markers" -> Kind.PLACES;
                        default -> null;
                    });
        }
        return declarations
                .type(Namespace.CONSIDERATION, type)
                .map(unused -> Kind.NUMBER)
                .or(() -> declarations.type(Namespace.FILTER, type).map(unused -> Kind.BOOL))
                .or(() -> declarations.type(Namespace.TARGET, type).map(unused -> Kind.TARGET))
                .or(() -> declarations
                        .type(Namespace.FUNCTION, type)
                        .flatMap(function ->
                                declarations.valueType(function.element().value("Type")))
                        .map(OF_FUNCTIONS::get));
    }

    /** Returns each answer's items: Booleans, Doubles, places, or entities' names. Null has none. */
    public static List<List<Object>> read(String text, Kind kind, Space space) throws BadValue {
        List<List<Object>> answers = new ArrayList<>();
        for (String answer : text.split("\\|", -1)) {
            List<Object> items = new ArrayList<>();
            boolean mayBeNull = kind != Kind.BOOL && kind != Kind.NUMBER;
            if (!mayBeNull || !answer.strip().equals("null")) {
                for (String item : answer.split(";", kind == Kind.ENTITIES || kind == Kind.PLACES ? -1 : 1)) {
                    items.add(item(item.strip(), kind, space));
                }
            }
            answers.add(items);
        }
        return answers;
    }

    private static Object item(String text, Kind kind, Space space) throws BadValue {
        if (text.isEmpty()) {
            throw new BadValue("an answer is empty; write " + kind.wording);
        }
        return switch (kind) {
            case BOOL -> requireNonNull(Literals.parse(text, ValueType.BOOL));
            case NUMBER -> NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Literals.decimal(text);
            case BEHAVIOR, ENTITIES -> text;
            case PLACES -> place(text, space);
            case TARGET -> text.contains(",") ? place(text, space) : text;
        };
    }

    private static Place place(String text, Space space) throws BadValue {
        String[] parts = text.split("@", 2);
        Point point = (Point) requireNonNull(Literals.parse(parts[0], ValueType.VECTOR, space));
        return new Place(point, parts.length == 1 ? 0 : Literals.decimal(parts[1].strip()));
    }
}
