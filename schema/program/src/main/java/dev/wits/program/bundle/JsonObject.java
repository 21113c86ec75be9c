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

/**
 * An object in a bundle, which knows its place and which of its members have been asked for. Those are objects, lists,
 * strings, doubles, booleans or null.
 */
final class JsonObject {
    private final Origin place;
    private final Map<String, Member> members = new LinkedHashMap<>(8);

    private static final class Member {
        final @Nullable Object value;
        boolean used;

        Member(@Nullable Object value) {
            this.value = value;
        }
    }

    private JsonObject(Origin place) {
        this.place = place;
    }

    /** Reads the object whose first token the parser is at, and adds it and those inside it to a list. */
    static JsonObject read(JsonParser json, String file, List<JsonObject> all) throws IOException, BadBundle {
        JsonLocation start = json.currentTokenLocation();
        JsonObject object = new JsonObject(Origin.at(file, start.getLineNr(), start.getColumnNr()));
        all.add(object);
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            if (object.members.put(name, new Member(readValue(json, file, all))) != null) {
                throw object.damaged(Spelling.quote(name) + " is given twice");
            }
        }
        return object;
    }

    private static @Nullable Object readValue(JsonParser json, String file, List<JsonObject> all)
            throws IOException, BadBundle {
        return switch (json.currentToken()) {
            case START_OBJECT -> read(json, file, all);
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    items.add(readValue(json, file, all));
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

    /** Refuses any member that nothing has asked for, so that none is passed over in silence. */
    void requireAllUsed() throws BadBundle {
        for (Map.Entry<String, Member> member : members.entrySet()) {
            if (!member.getValue().used) {
                throw damaged(Spelling.quote(member.getKey()) + " has no meaning here");
            }
        }
    }

    @Nullable
    Object get(String name) throws BadBundle {
        Member member = members.get(name);
        if (member == null) {
            throw damaged(Spelling.quote(name) + " is missing");
        }
        member.used = true;
        return member.value;
    }

    <T> T get(String name, Class<T> type) throws BadBundle {
        return as(get(name), type, name);
    }

    String text(String name) throws BadBundle {
        return get(name, String.class);
    }

    /** Returns "" for a member that is left out. */
    String optionalText(String name) throws BadBundle {
        return has(name) ? text(name) : "";
    }

    JsonObject object(String name) throws BadBundle {
        return get(name, JsonObject.class);
    }

    JsonObject optionalObject(String name) throws BadBundle {
        return has(name) ? object(name) : new JsonObject(place);
    }

    <T> List<T> list(String name, Class<T> itemType) throws BadBundle {
        List<T> items = new ArrayList<>();
        for (Object item : get(name, List.class)) {
            items.add(as(item, itemType, name));
        }
        return items;
    }

    List<JsonObject> optionalObjects(String name) throws BadBundle {
        return has(name) ? list(name, JsonObject.class) : List.of();
    }

    /** Checks a value that stands somewhere in this object. */
    <T> T as(@Nullable Object value, Class<T> type, String what) throws BadBundle {
        if (!type.isInstance(value)) {
            throw damaged(Spelling.quote(what) + " holds the wrong kind of value");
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

    /** Adds what this object declares to others of its kind. */
    <T> void declare(Map<String, T> declared, String name, T value) throws BadBundle {
        if (declared.put(name, value) != null) {
            throw damaged(Spelling.quote(name) + " is declared twice");
        }
    }
}
