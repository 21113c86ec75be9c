package dev.wits.schema.interchange;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import dev.wits.program.LevelFolder;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.schema.interchange.JsonValue.Kind;
import dev.wits.schema.text.BadText;
import dev.wits.schema.text.Encoding;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.PlacedXml;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads a bundle of version 1, which is the JSON form of a behaviour file. Each element and value is put on the line
 * and column that it has in the JSON, and so are its problems.
 */
public final class SourceBundleReader {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}\\p{Pc}.-]*");
    private static final String AGAIN = "; export the bundle again";

    /** How much of a file it takes to tell. */
    public static final int HEAD_BYTES = 4096;

    /** A definition is among the children of the root, which is inside the bundle. */
    private static final int DEFINITION_DEPTH = 4;

    private final PlacedXml xml = new PlacedXml();

    private SourceBundleReader() {}

    /** Returns whether a file is JSON, and so is meant as a bundle. */
    public static boolean recognises(byte[] bytes) {
        byte[] head = Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES));
        String start = Encoding.of(head).decode(head).stripLeading();
        // JSON has no comments, but one that is added by hand should be refused as JSON, and not as XML.
        return start.startsWith("{") || start.startsWith("//") || start.startsWith("/*");
    }

    /** Reads one. What is wrong with it becomes the document's problem. */
    public static Document read(String name, byte[] bytes) {
        Encoding encoding = Encoding.of(bytes);
        Source source = new Source(name, encoding.decode(bytes));
        return encoding.check(bytes, source).map(Document::refused).orElseGet(() -> read(source));
    }

    private static Document read(Source source) {
        try {
            refuseTooMany(source);
            JsonValue bundle = JsonReader.read(source);
            checkVersion(bundle.get("bundle"));
            onlyWith(bundle, "bundle", "root", "levels");
            SourceBundleReader reader = new SourceBundleReader();
            reader.element(bundle.get("root"));
            return Document.bundled(
                    source.name(), reader.xml.toString(), new LevelFolder(source.name(), levels(bundle.get("levels"))));
        } catch (BadText bad) {
            return Document.refused(bad.finding());
        }
    }

    /** Counts what each definition holds, since reading too many elements could take all the memory there is. */
    private static void refuseTooMany(Source source) throws BadText {
        try (JsonParser json = JsonReader.JSON.createParser(source.text())) {
            int definition = 0;
            int held = 0;
            while (json.nextToken() != null) {
                JsonStreamContext open = json.getParsingContext();
                boolean isElement =
                        json.isExpectedStartObjectToken() && open.getParent().inArray();
                if (isElement && open.getNestingDepth() <= DEFINITION_DEPTH) {
                    definition = (int) json.currentTokenLocation().getCharOffset();
                    held = 0;
                } else if (isElement && ++held > Limits.NODES) {
                    throw new BadText(source.at(definition).error(Limits.TOO_MANY_ELEMENTS));
                }
            }
        } catch (IOException notJson) {
            // Reading it finds that again, and explains it.
        }
    }

    private static void checkVersion(JsonValue version) throws BadText {
        if (!version.is(Kind.NUMBER)) {
            throw version.wrong(
                    "this JSON is not a bundle; 'wits export' writes those, and 'wits import' reads other tools' files");
        }
        if (!version.text().matches("1(\\.0+)?")) {
            throw version.wrong("there is no version " + version.text() + " of bundles" + AGAIN);
        }
    }

    private static Map<String, byte[]> levels(JsonValue levels) throws BadText {
        Map<String, byte[]> decoded = new HashMap<>();
        for (Map.Entry<String, JsonValue> level :
                optional(levels, Kind.OBJECT).members().entrySet()) {
            try {
                String base64 = need(level.getValue(), Kind.STRING).text();
                decoded.put(level.getKey(), Base64.getDecoder().decode(base64));
            } catch (IllegalArgumentException damaged) {
                throw level.getValue().wrong("this level is damaged" + AGAIN);
            }
        }
        return decoded;
    }

    private void element(JsonValue element) throws BadText {
        onlyWith(need(element, Kind.OBJECT), "element", "attributes", "text", "children");
        String tag = name(need(element.get("element"), Kind.STRING).text(), element);
        xml.open(tag, element.location());
        for (Map.Entry<String, JsonValue> attribute :
                optional(element.get("attributes"), Kind.OBJECT).members().entrySet()) {
            JsonValue value = need(attribute.getValue(), Kind.STRING);
            xml.attribute(name(attribute.getKey(), value), value.text(), value.location());
        }
        JsonValue text = optional(element.get("text"), Kind.STRING);
        if (text.is(Kind.STRING)) {
            xml.text(text.text(), text.location().source().at(text.location().offset() + 1));
        }
        for (JsonValue child : optional(element.get("children"), Kind.ARRAY).items()) {
            element(child);
        }
        xml.close(tag);
    }

    private static String name(String name, JsonValue at) throws BadText {
        if (!NAME.matcher(name).matches()) {
            throw at.wrong(Spelling.quote(name) + " cannot name an element or an attribute" + AGAIN);
        }
        return name;
    }

    private static void onlyWith(JsonValue object, String... names) throws BadText {
        for (String name : object.members().keySet()) {
            if (!List.of(names).contains(name)) {
                throw object.get(name).wrong(Spelling.quote(name) + " has no meaning here" + AGAIN);
            }
        }
    }

    private static JsonValue optional(JsonValue value, Kind kind) throws BadText {
        return value.is(Kind.NULL) ? value : need(value, kind);
    }

    private static JsonValue need(JsonValue value, Kind kind) throws BadText {
        if (!value.is(kind)) {
            throw value.wrong("a bundle needs a JSON " + kind.name().toLowerCase(Locale.ROOT) + " here" + AGAIN);
        }
        return value;
    }
}
