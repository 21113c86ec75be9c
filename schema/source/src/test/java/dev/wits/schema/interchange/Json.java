package dev.wits.schema.interchange;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds JSON from maps and lists. */
final class Json {

    private Json() {}

    /** Makes an object from names and values in turn, in that order. */
    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return object;
    }

    static String write(Object value) {
        return new ObjectMapper().valueToTree(value).toPrettyString().replace("\r\n", "\n") + "\n";
    }
}
