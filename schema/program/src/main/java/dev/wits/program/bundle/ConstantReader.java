package dev.wits.program.bundle;

import dev.wits.program.text.Spelling;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the names of types, and values of those types. */
final class ConstantReader {
    private final Map<String, ValueType> types = new HashMap<>();

    ConstantReader(JsonObject bundle) throws BadBundle {
        JsonObject enums = bundle.object("enums");
        ValueType.BUILT_IN.forEach(type -> types.put(type.name(), type));
        types.put(ValueType.NULL.name(), ValueType.NULL);
        for (String name : enums.names()) {
            List<String> values = enums.list(name, String.class);
            if (name.isEmpty() || values.isEmpty()) {
                throw enums.damaged("an enum has no name or no values");
            }
            enums.declare(types, name, ValueType.enumOf(name, values));
        }
        for (String name : bundle.has("objectTypes") ? bundle.list("objectTypes", String.class) : List.<String>of()) {
            if (name.isEmpty()) {
                throw bundle.damaged("an object type has no name");
            }
            bundle.declare(types, name, ValueType.objectOf(name));
        }
        for (ValueType item : List.copyOf(types.values())) {
            enums.declare(types, item.list().name(), item.list());
        }
    }

    ValueType type(String name, JsonObject in) throws BadBundle {
        ValueType type = types.get(name);
        if (type == null) {
            throw in.damaged("there is no type " + Spelling.quote(name));
        }
        return type;
    }

    /** Reads the type in a declaration. Only an expression has that of {@code null} or of {@code []}. */
    ValueType declaredType(JsonObject json, String member) throws BadBundle {
        ValueType type = type(json.text(member), json);
        if ((type.isList() ? type.item() : type).equals(ValueType.NULL)) {
            throw json.damaged("nothing can be declared as " + type);
        }
        return type;
    }

    @Nullable
    Object read(@Nullable Object json, ValueType type, JsonObject in) throws BadBundle {
        String what = type.name();
        if (json != null && type.equals(ValueType.NULL)) {
            throw in.damaged("a null has a value");
        }
        if (json != null && type.isObject()) {
            throw in.damaged(type.withArticle() + " has a literal other than null");
        }
        return switch (type.kind()) {
            case BOOL -> in.as(json, Boolean.class, what);
            case INT -> in.whole(json, what);
            case FLOAT -> number(json, in);
            case STRING -> json == null && !type.isEnum() ? null : text(in.as(json, String.class, what), type, in);
            case VECTOR -> point(in.as(json, List.class, what), in);
            case TARGET -> json == null ? null : point(in.as(json, List.class, what), in);
            case OBJECT -> null;
            case LIST -> list(in.as(json, List.class, what), type.item(), in);
        };
    }

    static double number(@Nullable Object json, JsonObject in) throws BadBundle {
        double number = in.as(json, Number.class, "a Float").doubleValue();
        if (!Double.isFinite(number)) {
            throw in.damaged("a number is too large for a Float");
        }
        return number;
    }

    private static String text(String text, ValueType type, JsonObject in) throws BadBundle {
        if (type.isEnum() && !type.hasValue(text)) {
            throw in.damaged(Spelling.quote(text) + " is not " + type.withArticle());
        }
        return text;
    }

    private static Point point(List<?> numbers, JsonObject in) throws BadBundle {
        if (numbers.size() != 3) {
            throw in.damaged("a position does not have three numbers");
        }
        return new Point(number(numbers.get(0), in), number(numbers.get(1), in), number(numbers.get(2), in));
    }

    private List<@Nullable Object> list(List<?> json, ValueType itemType, JsonObject in) throws BadBundle {
        if (itemType.equals(ValueType.NULL) && !json.isEmpty()) {
            throw in.damaged("an empty list has items");
        }
        List<@Nullable Object> items = new ArrayList<>();
        for (Object item : json) {
            items.add(read(item, itemType, in));
        }
        return Collections.unmodifiableList(items);
    }
}
