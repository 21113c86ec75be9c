package dev.wits.program.bundle;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.wits.program.Origin;
import dev.wits.program.text.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object in a bundle, which knows its place. Its members are objects, lists, strings, doubles, booleans or null. */
final class JsonObject {
    private final Origin place;
    private final Map<String, @Nullable Object> members;

    private JsonObject(Origin place, Map<String, @Nullable Object> members) {
        this.place = place;
        this.members = members;
    }

    /** Reads the object whose first token the parser is at. */
    static JsonObject read(JsonParser json, String file) throws IOException, BadBundle {
        JsonLocation start = json.currentTokenLocation();
        JsonObject object =
                new JsonObject(Origin.at(file, start.getLineNr(), start.getColumnNr()), new LinkedHashMap<>(8));
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            if (object.members.put(name, readValue(json, json.nextToken(), file)) != null) {
                throw object.damaged(Spelling.quote(name) + " is given twice");
            }
        }
        return object;
    }

    private static @Nullable Object readValue(JsonParser json, JsonToken token, String file)
            throws IOException, BadBundle {
        return switch (token) {
            case START_OBJECT -> read(json, file);
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (JsonToken next = json.nextToken(); next != JsonToken.END_ARRAY; next = json.nextToken()) {
                    items.add(readValue(json, next, file));
                }
                yield items;
            }
            case VALUE_STRING -> json.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> null;
        };
    }

    Origin place() {
        return place;
    }

    BadBundle damaged(String what) {
        return BadBundle.damaged(place, what);
    }

    Set<String> names() {
        return members.keySet();
    }

    boolean has(String name) {
        return members.containsKey(name);
    }

    /** Refuses any member but these. */
    void allow(Set<String> names) throws BadBundle {
        for (String name : members.keySet()) {
            if (!names.contains(name)) {
                throw damaged(Spelling.quote(name) + " has no meaning here");
            }
        }
    }

    @Nullable
    Object get(String name) {
        return members.get(name);
    }

    <T> T get(String name, Class<T> type) throws BadBundle {
        return as(members.get(name), type, name);
    }

    String text(String name) throws BadBundle {
        return get(name, String.class);
    }

    /** Returns a member, or a value to use where it is left out. */
    <T> T get(String name, Class<T> type, T otherwise) throws BadBundle {
        return has(name) ? get(name, type) : otherwise;
    }

    /** Returns a member that is an object. One that is left out is empty. */
    JsonObject object(String name) throws BadBundle {
        return has(name) ? get(name, JsonObject.class) : new JsonObject(place, Map.of());
    }

    /** Returns a member that is a list. One that is left out is empty. */
    <T> List<T> list(String name, Class<T> itemType) throws BadBundle {
        if (!has(name)) {
            return List.of();
        }
        List<T> items = new ArrayList<>();
        for (Object item : get(name, List.class)) {
            items.add(as(item, itemType, name));
        }
        return items;
    }

    /** Checks a value that stands somewhere in this object. */
    <T> T as(@Nullable Object value, Class<T> type, String what) throws BadBundle {
        if (!type.isInstance(value)) {
            throw damaged(Spelling.quote(what) + (value == null ? " is missing" : " holds the wrong kind of value"));
        }
        return type.cast(value);
    }

    int whole(@Nullable Object value, String what) throws BadBundle {
        double number = as(value, Double.class, what);
        if (number != (int) number) {
            throw damaged(Spelling.quote(what) + " is not a whole number of 32 bits");
        }
        return (int) number;
    }

    /** Returns the item of a list that a number stands for. */
    <T> T itemOf(List<T> items, @Nullable Object number, String what) throws BadBundle {
        int index = whole(number, what);
        if (index < 0 || index >= items.size()) {
            throw damaged("there is no " + what + " " + index);
        }
        return items.get(index);
    }
}
