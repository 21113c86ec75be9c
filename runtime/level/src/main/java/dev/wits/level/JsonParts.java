package dev.wits.level;

import dev.wits.schema.interchange.BadJson;
import dev.wits.schema.interchange.JsonReader;
import dev.wits.schema.interchange.JsonValue;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads Tiled's JSON files into the shape that its XML ones have. */
final class JsonParts {
    private JsonParts() {}

    static JsonValue parse(Source source) throws BadLevel {
        try {
            return JsonReader.read(source, Set.of("data"));
        } catch (BadJson bad) {
            throw new BadLevel(bad.finding());
        }
    }

    static Part read(Source source) throws BadLevel {
        JsonValue root = parse(source);
        String kind = root.members().containsKey("layers") ? "map" : "tileset";
        return typedPartOf(root.string("type").isEmpty() ? kind : root.string("type"), root);
    }

    /** The type of a file or a layer is its kind, where that of anything else is its class. */
    private static Part typedPartOf(String kind, JsonValue value) {
        Part part = partOf(kind.equals("tilelayer") ? "layer" : kind, value);
        part.attributes().remove("type");
        return part;
    }

    private static Part partOf(String kind, JsonValue value) {
        Map<String, Field> attributes = new HashMap<>();
        Map<String, Field> properties = new HashMap<>();
        List<Part> children = new ArrayList<>();
        value.members().forEach((name, member) -> {
            if (member.is(JsonValue.Kind.NULL)) {
                return;
            }
            switch (name) {
                case "layers" -> member.items().forEach(item -> children.add(typedPartOf(item.string("type"), item)));
                case "tilesets" -> member.items().forEach(item -> children.add(partOf("tileset", item)));
                case "tiles" -> member.items().forEach(item -> children.add(partOf("tile", item)));
                case "objects" -> member.items().forEach(item -> children.add(partOf("object", item)));
                case "tileset", "object", "tileoffset", "grid" -> children.add(partOf(name, member));
                case "objectgroup" -> children.add(typedPartOf(name, member));
                case "properties" -> readProperties(member, properties);
                case "image" -> children.add(imageOf(value));
                case "data" -> children.add(dataOf(member, value, List.of()));
                case "chunks" -> children.add(chunksOf(member, value));
                case "polygon", "polyline" -> children.add(pointsOf(name, member));
                case "ellipse", "capsule", "point" -> {
                    if (member.text().equals("true")) {
                        children.add(partOf(name, member));
                    }
                }
                default -> put(attributes, name, member);
            }
        });
        if (kind.equals("tileset")) {
            children.addAll(keyedTilesOf(value));
        }
        return new Part(kind, value.location(), attributes, properties, children, fieldOf("data", value), null);
    }

    /** Before Tiled 1.2 they were an object, and not a list. */
    private static void readProperties(JsonValue written, Map<String, Field> properties) {
        written.items().forEach(item -> put(properties, item.string("name"), item.get("value")));
        written.members().forEach((name, value) -> put(properties, name, value));
    }

    /** Before Tiled 1.2 a tileset had two objects whose keys were ids: one of tiles, and one of their properties. */
    private static List<Part> keyedTilesOf(JsonValue tileset) {
        Map<String, JsonValue> tiles = new LinkedHashMap<>(tileset.get("tiles").members());
        JsonValue properties = tileset.get("tileproperties");
        // Asking for a member that is not there gives an empty value that stands where the properties do.
        properties.members().forEach((id, own) -> tiles.putIfAbsent(id, own.get("")));
        List<Part> parts = new ArrayList<>();
        tiles.forEach((id, tile) -> {
            Part part = partOf("tile", tile);
            part.attributes().put("id", new Field("a tile's id", id, tile.location()));
            readProperties(properties.get(id), part.properties());
            parts.add(part);
        });
        return parts;
    }

    private static Part imageOf(JsonValue owner) {
        Map<String, Field> size = new HashMap<>();
        for (String side : List.of("width", "height")) {
            if (!owner.get("image" + side).is(JsonValue.Kind.NULL)) {
                put(size, side, owner.get("image" + side));
            }
        }
        return new Part("image", owner.location(), size, Map.of(), List.of(), fieldOf("data", owner), null);
    }

    private static Part chunksOf(JsonValue list, JsonValue layer) {
        List<Part> chunks = new ArrayList<>();
        for (JsonValue chunk : list.items()) {
            Map<String, Field> box = new HashMap<>();
            List.of("x", "y", "width", "height").forEach(name -> put(box, name, chunk.get(name)));
            chunks.add(new Part("chunk", chunk.location(), box, Map.of(), List.of(), tilesIn(chunk.get("data")), null));
        }
        return dataOf(chunks.isEmpty() ? list : list.items().get(0).get("data"), layer, chunks);
    }

    /** Whether tiles are a list or a string tells how they are encoded. */
    private static Part dataOf(JsonValue tiles, JsonValue layer, List<Part> chunks) {
        Map<String, Field> attributes = Map.of(
                "encoding",
                new Field("encoding", tiles.is(JsonValue.Kind.ARRAY) ? "csv" : "base64", tiles.location()),
                "compression",
                new Field(
                        "compression",
                        layer.string("compression"),
                        layer.get("compression").location()));
        return new Part("data", tiles.location(), attributes, Map.of(), chunks, tilesIn(tiles), null);
    }

    private static Field tilesIn(JsonValue data) {
        Location inside = data.location().source().at(data.location().offset() + 1);
        String written = data.is(JsonValue.Kind.ARRAY)
                ? data.location().source().text().substring(inside.offset(), data.end() - 1)
                : data.text();
        return new Field("data", written, inside);
    }

    private static Part pointsOf(String kind, JsonValue list) {
        String text = list.items().stream()
                .map(point -> point.get("x").text() + "," + point.get("y").text())
                .collect(Collectors.joining(" "));
        Field points = new Field("points", text, list.location());
        return new Part(kind, list.location(), Map.of("points", points), Map.of(), List.of(), points, null);
    }

    private static void put(Map<String, Field> fields, String name, JsonValue value) {
        fields.put(name.toLowerCase(Locale.ROOT), fieldOf(name, value));
    }

    static Field fieldOf(String name, JsonValue value) {
        return new Field(name, value.text().strip(), value.location());
    }
}
