package dev.wits.program.bundle;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.text.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a bundle, and refuses one that is damaged or that needs what this engine lacks. */
public final class BundleReader {
    /** Version 1 is not compiled: it is the JSON form of behaviour files. */
    public static final int VERSION = 2;

    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.FILE_BYTES)
                    .maxNameLength(Limits.FILE_BYTES)
                    .build())
            .build();

    private BundleReader() {}

    /** Tells whether a file says that it is a compiled bundle, of this version or a later one. */
    public static boolean isCompiled(byte[] bytes) {
        try (JsonParser json = JSON.createParser(bytes)) {
            if (json.nextToken() == JsonToken.START_OBJECT) {
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    json.nextToken();
                    if (name.equals("bundle")) {
                        return json.getDoubleValue() >= VERSION;
                    }
                    json.skipChildren();
                }
            }
            return false;
        } catch (IOException notJson) {
            return false;
        }
    }

    /** Reads a file of which {@link #isCompiled} holds. Its name appears in messages, and its levels count from it. */
    public static Program read(String name, byte[] bytes) throws BadBundle {
        if (bytes.length > Limits.FILE_BYTES) {
            throw new BadBundle(Origin.at(name, 1, 1), Limits.BUNDLE_TOO_LARGE);
        }
        JsonTree tree = new JsonTree(name);
        JsonObject bundle = parse(name, bytes, tree);
        int version = bundle.whole(bundle.get("bundle"), "bundle");
        if (version != VERSION) {
            throw BadBundle.tooNew(
                    bundle.place(),
                    "this is a bundle of version " + version + ", and this release reads version " + VERSION);
        }
        List<String> lacking = new ArrayList<>(bundle.list("features", String.class));
        lacking.removeAll(BundleFeatures.all());
        if (!lacking.isEmpty()) {
            throw BadBundle.tooNew(
                    bundle.place(), "this bundle needs " + String.join(", ", lacking) + ", which this engine lacks");
        }
        Program program = new ProgramReader(bundle).read();
        tree.requireAllUsed();
        return program;
    }

    private static JsonObject parse(String name, byte[] bytes, JsonTree tree) throws BadBundle {
        try (JsonParser json = JSON.createParser(bytes)) {
            try {
                json.nextToken();
                JsonObject bundle = tree.readObject(json);
                if (json.nextToken() != null) {
                    throw BadBundle.damaged(placeOf(json, name), "something follows its end");
                }
                return bundle;
            } catch (StreamConstraintsException e) {
                throw BadBundle.damaged(placeOf(json, name), "it is nested too deeply here, or a number is too long");
            } catch (JsonProcessingException e) {
                String reason = e.getOriginalMessage().replaceFirst("(?s)( \\(|: |\n).*", "");
                throw BadBundle.damaged(placeOf(json, name), "it is not JSON here (" + reason + ")");
            }
        } catch (IOException e) {
            throw BadBundle.damaged(Origin.at(name, 1, 1), "it is not text");
        }
    }

    private static Origin placeOf(JsonParser json, String name) {
        JsonLocation at = json.currentLocation();
        return Origin.at(name, at.getLineNr(), at.getColumnNr());
    }
}
