package dev.wits.schema.interchange;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes maps, lists, strings and booleans as JSON, so that a game needs no library for it. */
final class Json {
    private static final int WIDTH = 110;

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
        return write(value, "") + "\n";
    }

    private static String write(Object value, String indent) {
        List<String> members = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, member) -> members.add(quote(name.toString()) + ": " + write(member, indent + "  ")));
            return join("{", members, "}", indent);
        }
        if (value instanceof Collection<?> list) {
            list.forEach(member -> members.add(write(member, indent + "  ")));
            return join("[", members, "]", indent);
        }
        return value instanceof String text ? quote(text) : value.toString();
    }

    private static String join(String open, List<String> members, String close, String indent) {
        if (members.stream().mapToLong(member -> member.length() + 2L).sum() <= WIDTH) {
            return open + String.join(", ", members) + close;
        }
        String newLine = "\n" + indent + "  ";
        return open + newLine + String.join("," + newLine, members) + "\n" + indent + close;
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.chars().forEach(character -> {
            switch (character) {
                case '"', '\\' -> quoted.append('\\').append((char) character);
                case '\n' -> quoted.append("\\n");
                default ->
                    quoted.append(
                            character < ' '
                                    ? String.format(Locale.ROOT, "\\u%04x", character)
                                    : String.valueOf((char) character));
            }
        });
        return quoted.append('"').toString();
    }
}
