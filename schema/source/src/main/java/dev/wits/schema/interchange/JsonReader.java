package dev.wits.schema.interchange;

import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.schema.interchange.JsonValue.Kind;
import dev.wits.schema.text.Source;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads JSON. It is here so that a game needs no library to load a bundle. */
public final class JsonReader {
    private static final Pattern WORD = Pattern.compile("true|false|null|-?\\d++(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");
    private static final Pattern HEX = Pattern.compile("\\p{XDigit}{4}");

    /** An element takes two levels: itself, and the list that it is in. */
    private static final int DEEPEST = 2 * Limits.NESTING + 1;

    private final Source source;
    private final String text;

    /** Members' names repeat, so each is held once. */
    private final Map<String, String> names = new HashMap<>();

    private int offset;

    private JsonReader(Source source) {
        this.source = source;
        this.text = source.text();
    }

    public static JsonValue read(Source source) throws BadJson {
        JsonReader reader = new JsonReader(source);
        JsonValue value = reader.value(1);
        reader.skipSpace();
        if (reader.offset < reader.text.length()) {
            throw reader.expected("the end of the file");
        }
        return value;
    }

    private JsonValue value(int depth) throws BadJson {
        skipSpace();
        int start = offset;
        if (depth > DEEPEST + 1) {
            throw new BadJson(
                    source.at(start), "this is nested more than " + DEEPEST + " levels deep, which is the limit");
        }
        if (take('{')) {
            Map<String, JsonValue> members = members(depth);
            return new JsonValue(Kind.OBJECT, source.at(start), offset, "", members, List.of());
        }
        if (take('[')) {
            List<JsonValue> items = items(depth);
            return new JsonValue(Kind.ARRAY, source.at(start), offset, "", Map.of(), items);
        }
        if (take('"')) {
            String content = restOfString();
            return new JsonValue(Kind.STRING, source.at(start), offset, content, Map.of(), List.of());
        }
        Matcher word = WORD.matcher(text).region(offset, text.length());
        if (!word.lookingAt()) {
            throw expected("a value");
        }
        offset = word.end();
        Kind kind = switch (word.group()) {
            case "true", "false" -> Kind.BOOLEAN;
            case "null" -> Kind.NULL;
            default -> Kind.NUMBER;
        };
        return new JsonValue(kind, source.at(start), offset, word.group(), Map.of(), List.of());
    }

    private Map<String, JsonValue> members(int depth) throws BadJson {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        while (!take('}')) {
            if (!members.isEmpty()) {
                require(',', "a comma or }");
            }
            require('"', "a name in straight quotes");
            int start = offset;
            String name = names.computeIfAbsent(restOfString(), same -> same);
            require(':', "a colon");
            if (members.put(name, value(depth + 1)) != null) {
                throw new BadJson(source.at(start), Spelling.quote(name) + " is given twice; keep one");
            }
        }
        return members.isEmpty() ? Map.of() : members;
    }

    private List<JsonValue> items(int depth) throws BadJson {
        int start = offset;
        int[] numbers = wholeNumbers();
        if (numbers.length > 0) {
            return new Numbers(source, numbers);
        }
        offset = start;
        List<JsonValue> items = new ArrayList<>();
        while (!take(']')) {
            if (!items.isEmpty()) {
                require(',', "a comma or ]");
            }
            items.add(value(depth + 1));
        }
        return items;
    }

    /** Reads the rest of a list that has only whole numbers, and returns their offsets. Any other list gives none. */
    private int[] wholeNumbers() {
        IntStream.Builder starts = IntStream.builder();
        do {
            skipSpace();
            int start = offset;
            offset = endOfDigits(text, start);
            if (offset == start) {
                return new int[0];
            }
            starts.add(start);
        } while (take(','));
        return take(']') ? starts.build().toArray() : new int[0];
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    /** Makes its items only when they are asked for, since a map's layer has millions. */
    private static final class Numbers extends AbstractList<JsonValue> {
        private final Source source;
        private final int[] starts;

        Numbers(Source source, int[] starts) {
            this.source = source;
            this.starts = starts;
        }

        @Override
        public JsonValue get(int index) {
            int start = starts[index];
            int end = endOfDigits(source.text(), start);
            return new JsonValue(
                    Kind.NUMBER, source.at(start), end, source.text().substring(start, end), Map.of(), List.of());
        }

        @Override
        public int size() {
            return starts.length;
        }
    }

    private String restOfString() throws BadJson {
        StringBuilder content = new StringBuilder();
        while (offset < text.length() && text.charAt(offset) != '\n') {
            char character = text.charAt(offset++);
            if (character == '"') {
                return content.toString();
            }
            content.append(character == '\\' ? escaped() : character);
        }
        throw expected("a closing quote");
    }

    private char escaped() throws BadJson {
        int known = offset < text.length() ? "\"\\/bfnrt".indexOf(text.charAt(offset)) : -1;
        if (known >= 0) {
            offset++;
            return "\"\\/\b\f\n\r\t".charAt(known);
        }
        if (!text.startsWith("u", offset)
                || !HEX.matcher(text).region(offset + 1, text.length()).lookingAt()) {
            throw expected("an escape, such as \\\\ for a backslash,");
        }
        offset += 5;
        return (char) Integer.parseInt(text, offset - 4, offset, 16);
    }

    private void require(char wanted, String description) throws BadJson {
        if (!take(wanted)) {
            throw expected(description);
        }
    }

    private boolean take(char wanted) {
        skipSpace();
        boolean found = offset < text.length() && text.charAt(offset) == wanted;
        offset += found ? 1 : 0;
        return found;
    }

    private void skipSpace() {
        while (offset < text.length() && " \t\r\n".indexOf(text.charAt(offset)) >= 0) {
            offset++;
        }
    }

    private BadJson expected(String what) {
        String trouble = offset < text.length()
                ? "JSON needs " + what + " here, not " + Spelling.quote(text.substring(offset, offset + 1))
                : "the file ends where JSON needs " + what;
        return new BadJson(source.at(offset), trouble + "; mend it, or export it again");
    }
}
