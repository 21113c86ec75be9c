package dev.wits.schema.interchange;

import dev.wits.schema.text.BadText;
import dev.wits.schema.text.Location;
import java.util.List;
import java.util.Map;

/**
 * A value in a JSON file, which knows where it stands.
 *
 * @param end the offset just after it
 * @param text a string's content, a number or a word as it is written, or else ""
 */
public record JsonValue(
        Kind kind, Location location, int end, String text, Map<String, JsonValue> members, List<JsonValue> items) {
    /** What it is. */
    public enum Kind {
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    /** Returns it as it stands in its file. */
    public String written() {
        return location.source().text().substring(location.offset(), end);
    }

    /** Returns an exception that says what is wrong with it. */
    BadText wrong(String message) {
        return new BadText(location.error(message));
    }

    public boolean is(Kind wanted) {
        return kind == wanted;
    }

    /** Returns a member, or an empty null that stands where this does. */
    public JsonValue get(String name) {
        JsonValue member = members.get(name);
        return member != null ? member : new JsonValue(Kind.NULL, location, location.offset(), "", Map.of(), List.of());
    }

    /** Returns a member that is a string, or "". */
    public String string(String name) {
        return get(name).is(Kind.STRING) ? get(name).text() : "";
    }
}
