package dev.wits.program.bundle;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the tokens of one bundle into objects and lists. */
final class JsonTree {
    /** Texts up to this length are mostly names of kinds and types, which come again and again. */
    private static final int SHORT = 16;

    private static final int PLACES = 1 << 10;

    private final String file;
    private final List<JsonObject> objects = new ArrayList<>();
    private final String[] shortTexts = new String[PLACES];

    private int unusedMembers;

    JsonTree(String file) {
        this.file = file;
    }

    String file() {
        return file;
    }

    /** Reads the object whose first token the parser is at. */
    JsonObject readObject(JsonParser json) throws IOException, BadBundle {
        JsonLocation start = json.currentTokenLocation();
        JsonObject object = new JsonObject(this, start.getLineNr(), start.getColumnNr());
        objects.add(object);
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            object.add(name, readValue(json));
            unusedMembers++;
        }
        return object;
    }

    private @Nullable Object readValue(JsonParser json) throws IOException, BadBundle {
        return switch (json.currentToken()) {
            case START_OBJECT -> readObject(json);
            case START_ARRAY -> readList(json);
            case VALUE_STRING -> readText(json);
            case VALUE_NUMBER_INT -> json.getNumberValue();
            case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> null;
        };
    }

    private List<@Nullable Object> readList(JsonParser json) throws IOException, BadBundle {
        List<@Nullable Object> items = new ArrayList<>(5);
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.add(readValue(json));
        }
        return items;
    }

    private String readText(JsonParser json) throws IOException {
        int length = json.getTextLength();
        if (length > SHORT) {
            return json.getText();
        }
        char[] letters = json.getTextCharacters();
        int start = json.getTextOffset();
        int hash = 0;
        for (int i = start; i < start + length; i++) {
            hash = 31 * hash + letters[i];
        }
        int place = hash & (PLACES - 1);
        String known = shortTexts[place];
        if (known == null || !isSpelt(known, letters, start, length)) {
            shortTexts[place] = json.getText();
        }
        return shortTexts[place];
    }

    private static boolean isSpelt(String text, char[] letters, int start, int length) {
        boolean same = text.length() == length;
        for (int i = 0; same && i < length; i++) {
            same = text.charAt(i) == letters[start + i];
        }
        return same;
    }

    void countUse() {
        unusedMembers--;
    }

    /** Refuses any member that nothing has asked for, so that none is passed over in silence. */
    void requireAllUsed() throws BadBundle {
        for (int i = 0; unusedMembers > 0; i++) {
            objects.get(i).requireAllUsed();
        }
    }
}
