package dev.wits.level;

import dev.wits.schema.interchange.BadJson;
import dev.wits.schema.interchange.JsonReader;
import dev.wits.schema.interchange.JsonValue;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads Tiled's JSON files into the shape that its XML ones have. */
final class JsonParts {
    private JsonParts() {}

    static Part read(Source source) throws BadLevel {
        try {
            JsonValue root = JsonReader.read(source);
            String kind = root.members().containsKey("layers") ? "map" : "tileset";
            return partOf(root.string("type").isEmpty() ? kind : root.string("type"), root);
        } catch (BadJson bad) {
            throw new BadLevel(bad.finding());
        }
    }

    private static Part partOf(String kind, JsonValue value) {
        Map<String, Field> attributes = new HashMap<>();
        Map<String, Field> properties = new HashMap<>();
        List<Part> children = new ArrayList<>();
        value.members().forEach((name, member) -> {
            switch (name) {
                case "layers" -> member.items().forEach(layer -> children.add(layerOf(layer)));
                case "tilesets" -> member.items().forEach(item -> children.add(partOf("tileset", item)));
                case "tiles" -> member.items().forEach(item -> children.add(partOf("tile", item)));
                case "objects" -> member.items().forEach(item -> children.add(partOf("object", item)));
                case "tileset", "object" -> children.add(partOf(name, member));
                case "properties" -> readProperties(member, properties);
                case "data" -> children.add(dataOf(member, value));
                case "polygon", "polyline" -> children.add(pointsOf(name, member));
                case "ellipse", "point" -> {
                    if (member.text().equals("true")) {
                        children.add(partOf(name, member));
                    }
                }
                default -> put(attributes, name, member);
            }
        });
        return new Part(kind, value.location(), attributes, properties, children, fieldOf("data", value));
    }

    /** A layer's type is its kind, where that of anything else is its class. */
    private static Part layerOf(JsonValue layer) {
        Part part = partOf(layer.string("type").equals("tilelayer") ? "layer" : layer.string("type"), layer);
        part.attributes().remove("type");
        return part;
    }

    /** Before Tiled 1.2 they were an object, and not a list. */
    private static void readProperties(JsonValue written, Map<String, Field> properties) {
        written.items().forEach(item -> put(properties, item.string("name"), item.get("value")));
        written.members().forEach((name, value) -> put(properties, name, value));
    }

    private static Part dataOf(JsonValue data, JsonValue layer) {
        boolean listed = data.is(JsonValue.Kind.ARRAY);
        Location inside = data.location().source().at(data.location().offset() + 1);
        String written = listed ? data.written().substring(1, data.written().length() - 1) : data.text();
        Map<String, Field> attributes = Map.of(
                "encoding",
                new Field("encoding", listed ? "csv" : "base64", data.location()),
                "compression",
                fieldOf("compression", layer.get("compression")));
        return new Part("data", data.location(), attributes, Map.of(), List.of(), new Field("data", written, inside));
    }

    private static Part pointsOf(String kind, JsonValue list) {
        String text = list.items().stream()
                .map(point -> point.get("x").text() + "," + point.get("y").text())
                .collect(Collectors.joining(" "));
        Field points = new Field("points", text, list.location());
        return new Part(kind, list.location(), Map.of("points", points), Map.of(), List.of(), points);
    }

    private static void put(Map<String, Field> fields, String name, JsonValue value) {
        fields.put(name.toLowerCase(Locale.ROOT), fieldOf(name, value));
    }

    private static Field fieldOf(String name, JsonValue value) {
        return new Field(name, value.text().strip(), value.location());
    }
}
