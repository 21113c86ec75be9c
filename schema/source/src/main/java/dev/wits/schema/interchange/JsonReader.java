package dev.wits.schema.interchange;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.schema.interchange.JsonValue.Kind;
import dev.wits.schema.text.BadText;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Has Jackson read JSON, and notes where each value stands, which Jackson's own trees do not. */
public record JsonReader(Source source, JsonParser json, Set<String> unread) {
    /** An element takes two levels: itself, and the list that it is in. */
    private static final int DEEPEST = 2 * Limits.NESTING + 1;

    static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.FILE_BYTES)
                    .maxNameLength(Limits.FILE_BYTES)
                    .maxNumberLength(Limits.FILE_BYTES)
                    .maxNestingDepth(DEEPEST + 1)
                    .build())
            .build();

    /** Words in Jackson's complaints, and what each means was needed. */
    private static final List<Map.Entry<String, String>> NEEDS = List.of(
            Map.entry("double-quote", "a name in straight quotes"),
            Map.entry("colon", "a colon"),
            Map.entry("comma", "a comma"),
            Map.entry("close marker", "the bracket that closes what is open"),
            Map.entry("character escape", "an escape, such as \\\\ for a backslash,"),
            Map.entry("CTRL-CHAR", "a closing quote"));

    public static JsonValue read(Source source) throws BadText {
        return read(source, Set.of());
    }

    /** Reads all but the items of the lists that have certain names, which may run to millions. */
    public static JsonValue read(Source source, Set<String> unread) throws BadText {
        try (JsonParser json = JSON.createParser(source.text())) {
            JsonReader reader = new JsonReader(source, json, unread);
            try {
                return reader.whole();
            } catch (StreamConstraintsException tooDeep) {
                throw new BadText(reader.here()
                        .error("this is nested more than " + DEEPEST + " levels deep, which is the limit"));
            }
        } catch (IOException e) {
            throw explain(source, e);
        }
    }

    private JsonValue whole() throws IOException, BadText {
        if (json.nextToken() == null) {
            throw needs(source.at(source.text().length()), "a value");
        }
        JsonValue value = value();
        String rest = source.text().substring(value.end()).stripLeading();
        if (!rest.isEmpty()) {
            throw needs(source.at(source.text().length() - rest.length()), "the end of the file");
        }
        return value;
    }

    private JsonValue value() throws IOException, BadText {
        Location start = here();

        Kind kind = switch (json.currentToken()) {
            case START_OBJECT -> Kind.OBJECT;
            case START_ARRAY -> Kind.ARRAY;
            case VALUE_STRING -> Kind.STRING;
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Kind.NUMBER;
            case VALUE_TRUE, VALUE_FALSE -> Kind.BOOLEAN;
            default -> Kind.NULL;
        };
        Map<String, JsonValue> members = kind == Kind.OBJECT ? members() : Map.of();
        List<JsonValue> items = kind == Kind.ARRAY ? items() : List.of();
        String text = json.currentToken().isScalarValue() ? json.getText() : "";
        boolean isWord = kind != Kind.STRING && !text.isEmpty();
        int end = isWord
                ? start.offset() + text.length()
                : (int) json.currentLocation().getCharOffset();
        return new JsonValue(kind, start, end, text, members, items);
    }

    private Map<String, JsonValue> members() throws IOException, BadText {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            Location inQuotes = source.at(here().offset() + 1);
            json.nextToken();
            if (members.put(name, value()) != null) {
                throw new BadText(inQuotes.error(Spelling.quote(name) + " is given twice; keep one"));
            }
        }
        return members.isEmpty() ? Map.of() : members;
    }

    private List<JsonValue> items() throws IOException, BadText {
        String name = json.currentName();
        if (name != null && unread.contains(name)) {
            json.skipChildren();
            return List.of();
        }
        List<JsonValue> items = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.add(value());
        }
        return items;
    }

    private Location here() {
        return source.at((int) json.currentTokenLocation().getCharOffset());
    }

    private static BadText explain(Source source, IOException failure) {
        String complaint = String.valueOf(failure.getMessage());
        int length = source.text().length();
        if (failure instanceof JsonEOFException || complaint.startsWith("Unexpected end-of-input")) {
            return needs(source.at(length), "more");
        }
        long offset = failure instanceof JsonProcessingException located && located.getLocation() != null
                ? located.getLocation().getCharOffset()
                : 0;
        String needed = NEEDS.stream()
                .filter(need -> complaint.contains(need.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("a value");
        return needs(source.at((int) Math.max(0, Math.min(offset, length))), needed);
    }

    private static BadText needs(Location at, String what) {
        String text = at.source().text();
        String trouble = at.offset() < text.length()
                ? "JSON needs " + what + " here, not " + Spelling.quote(text.substring(at.offset(), at.offset() + 1))
                : "the file ends where JSON needs " + what;
        return new BadText(at.error(trouble + "; mend it, or export it again"));
    }
}
