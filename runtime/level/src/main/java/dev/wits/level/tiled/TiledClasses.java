package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledFiles;
import dev.wits.level.tiled.file.TiledJson;
import dev.wits.level.tiled.file.TiledValue;
import dev.wits.level.tiled.file.TiledXml;
import dev.wits.program.text.Spelling;
import dev.wits.schema.interchange.JsonValue;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The defaults that classes give to a map's layers, tiles and objects. They are in its Tiled project or, before Tiled
 * 1.9, in a file of object types. Those are read only if something in the map has a class.
 */
final class TiledClasses {
    private static final List<String> EVERY_USE = List.of("map", "layer", "object", "tile");
    private static final List<String> USES_OF_OBJECT_TYPES = List.of("object", "tile");

    private final TiledElement map;
    private final TiledFiles files;
    private final MapWarnings warnings;
    private final Map<Key, Map<String, TiledValue>> members = new HashMap<>();
    private boolean loaded;

    private record Key(String className, String use) {}

    TiledClasses(TiledElement map, TiledFiles files, MapWarnings warnings) {
        this.map = map;
        this.files = files;
        this.warnings = warnings;
    }

    /** Returns the traits of a map, layer, tile, or object that shows no tile. */
    TiledProperties traitsOf(TiledElement part, String use) throws LevelException {
        return new TiledProperties(part, null, part.className(), membersOf(part.className(), use));
    }

    /** Returns the traits of an object, which has its tile's class unless it has one of its own. */
    TiledProperties traitsOf(TiledElement object, @Nullable TiledElement tile) throws LevelException {
        if (tile == null || !object.className().isEmpty()) {
            return new TiledProperties(object, tile, object.className(), membersOf(object.className(), "object"));
        }
        Map<String, TiledValue> defaults = membersOf(tile.className(), "object");
        return new TiledProperties(
                object, tile, tile.className(), defaults.isEmpty() ? membersOf(tile.className(), "tile") : defaults);
    }

    private Map<String, TiledValue> membersOf(String className, String use) throws LevelException {
        if (className.isEmpty()) {
            return Map.of();
        }
        if (!loaded) {
            loaded = true;
            load();
        }
        return members.getOrDefault(new Key(className, use), Map.of());
    }

    private void load() throws LevelException {
        List<Path> found = files.classFilesOf(map);
        if (found.isEmpty()) {
            return;
        }
        if (found.size() > 1) {
            warnings.add(
                    map.location(),
                    "classes are taken from " + found.get(0) + " and not from " + found.get(1)
                            + "; keep one of them in that folder");
        }
        try {
            read(files.loader.read(found.get(0)), true);
        } catch (IOException unreadable) {
            throw map.fault(String.valueOf(unreadable.getMessage()));
        }
    }

    private void read(Source source, boolean mayBeProject) throws LevelException {
        if (source.text().stripLeading().startsWith("<")) {
            for (TiledElement type : TiledXml.read(source).children("objecttype")) {
                Map<String, TiledValue> defaults = new HashMap<>();
                type.children("property")
                        .forEach(member -> put(defaults, member.text("name"), member.attribute("default", "")));
                define(type.text("name"), USES_OF_OBJECT_TYPES, defaults);
            }
            return;
        }
        JsonValue root = TiledJson.parse(source);
        for (JsonValue type : root.items()) {
            define(type.string("name"), USES_OF_OBJECT_TYPES, defaultsIn(type.get("properties")));
        }
        if (mayBeProject) {
            readProject(root);
        }
    }

    private void readProject(JsonValue project) throws LevelException {
        if (!project.string("objectTypesFile").isEmpty()) {
            TiledValue path = TiledJson.fieldOf("objectTypesFile", project.get("objectTypesFile"));
            try {
                read(files.loader.read(TiledFiles.pathOf(path)), false);
            } catch (IOException unreadable) {
                warnings.add(
                        path.location(),
                        "the object types in " + Spelling.quote(path.text())
                                + " cannot be read, so their defaults are left out; restore that file, or remove this line");
            }
        }
        for (JsonValue type : project.get("propertyTypes").items()) {
            JsonValue uses = type.get("useAs");
            if (type.string("type").equals("class") && uses.is(JsonValue.Kind.ARRAY)) {
                define(
                        type.string("name"),
                        uses.items().stream().map(JsonValue::text).toList(),
                        defaultsIn(type.get("members")));
            } else if (type.string("type").equals("class")) {
                Map<String, TiledValue> defaults = defaultsIn(type.get("members"));
                EVERY_USE.forEach(use -> members.putIfAbsent(new Key(type.string("name"), use), defaults));
            }
        }
    }

    private void define(String className, List<String> uses, Map<String, TiledValue> defaults) {
        uses.forEach(use -> members.put(new Key(className, use), defaults));
    }

    private static Map<String, TiledValue> defaultsIn(JsonValue list) {
        Map<String, TiledValue> defaults = new HashMap<>();
        for (JsonValue member : list.items()) {
            if (!member.get("value").is(JsonValue.Kind.NULL)) {
                put(defaults, member.string("name"), TiledJson.fieldOf("value", member.get("value")));
            }
        }
        return defaults;
    }

    /** Tiled starts a new member as "" or 0, which for a cost means that the class gives none. */
    private static void put(Map<String, TiledValue> defaults, String name, TiledValue value) {
        boolean unset = value.text().isEmpty()
                || (name.equalsIgnoreCase("cost") && value.text().equals("0"));
        if (!unset) {
            defaults.put(name.toLowerCase(Locale.ROOT), new TiledValue(name, value.text(), value.location()));
        }
    }
}
