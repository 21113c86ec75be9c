package dev.wits.level.tiled.file;

import dev.wits.level.model.LevelException;
import dev.wits.schema.interchange.JsonReader;
import dev.wits.schema.interchange.JsonValue;
import dev.wits.schema.text.BadText;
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
public final class TiledJson {
    private TiledJson() {}

    public static JsonValue parse(Source source) throws LevelException {
        try {
            return JsonReader.read(source, Set.of("data"));
        } catch (BadText bad) {
            throw new LevelException(bad.finding());
        }
    }

    static TiledElement read(Source source) throws LevelException {
        JsonValue root = parse(source);
        String kind = root.members().containsKey("layers") ? "map" : "tileset";
        return typedPartOf(root.string("type").isEmpty() ? kind : root.string("type"), root);
    }

    /** The type of a file or a layer is its kind, where that of anything else is its class. */
    private static TiledElement typedPartOf(String kind, JsonValue value) {
        TiledElement part = partOf(kind.equals("tilelayer") ? "layer" : kind, value);
        part.attributes().remove("type");
        return part;
    }

    private static TiledElement partOf(String kind, JsonValue value) {
        Map<String, TiledValue> attributes = new HashMap<>();
        Map<String, TiledValue> properties = new HashMap<>();
        List<TiledElement> children = new ArrayList<>();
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
        return new TiledElement(kind, value.location(), attributes, properties, children, fieldOf("data", value), null);
    }

    /** Before Tiled 1.2 they were an object, and not a list. */
    private static void readProperties(JsonValue written, Map<String, TiledValue> properties) {
        written.items().forEach(item -> put(properties, item.string("name"), item.get("value")));
        written.members().forEach((name, value) -> put(properties, name, value));
    }

    /** Before Tiled 1.2 a tileset had two objects whose keys were ids: one of tiles, and one of their properties. */
    private static List<TiledElement> keyedTilesOf(JsonValue tileset) {
        Map<String, JsonValue> tiles = new LinkedHashMap<>(tileset.get("tiles").members());
        JsonValue properties = tileset.get("tileproperties");
        // Asking for a member that is not there gives an empty value that stands where the properties do.
        properties.members().forEach((id, own) -> tiles.putIfAbsent(id, own.get("")));
        List<TiledElement> parts = new ArrayList<>();
        tiles.forEach((id, tile) -> {
            TiledElement part = partOf("tile", tile);
            part.attributes().put("id", new TiledValue("a tile's id", id, tile.location()));
            readProperties(properties.get(id), part.properties());
            parts.add(part);
        });
        return parts;
    }

    private static TiledElement imageOf(JsonValue owner) {
        Map<String, TiledValue> size = new HashMap<>();
        for (String side : List.of("width", "height")) {
            if (!owner.get("image" + side).is(JsonValue.Kind.NULL)) {
                put(size, side, owner.get("image" + side));
            }
        }
        return new TiledElement("image", owner.location(), size, Map.of(), List.of(), fieldOf("data", owner), null);
    }

    private static TiledElement chunksOf(JsonValue list, JsonValue layer) {
        List<TiledElement> chunks = new ArrayList<>();
        for (JsonValue chunk : list.items()) {
            Map<String, TiledValue> box = new HashMap<>();
            List.of("x", "y", "width", "height").forEach(name -> put(box, name, chunk.get(name)));
            chunks.add(new TiledElement(
                    "chunk", chunk.location(), box, Map.of(), List.of(), tilesIn(chunk.get("data")), null));
        }
        return dataOf(chunks.isEmpty() ? list : list.items().get(0).get("data"), layer, chunks);
    }

    /** Whether tiles are a list or a string tells how they are encoded. */
    private static TiledElement dataOf(JsonValue tiles, JsonValue layer, List<TiledElement> chunks) {
        Map<String, TiledValue> attributes = Map.of(
                "encoding",
                new TiledValue("encoding", tiles.is(JsonValue.Kind.ARRAY) ? "csv" : "base64", tiles.location()),
                "compression",
                new TiledValue(
                        "compression",
                        layer.string("compression"),
                        layer.get("compression").location()));
        return new TiledElement("data", tiles.location(), attributes, Map.of(), chunks, tilesIn(tiles), null);
    }

    private static TiledValue tilesIn(JsonValue data) {
        Location inside = data.location().source().at(data.location().offset() + 1);
        String written = data.is(JsonValue.Kind.ARRAY)
                ? data.location().source().text().substring(inside.offset(), data.end() - 1)
                : data.text();
        return new TiledValue("data", written, inside);
    }

    private static TiledElement pointsOf(String kind, JsonValue list) {
        String text = list.items().stream()
                .map(point -> point.get("x").text() + "," + point.get("y").text())
                .collect(Collectors.joining(" "));
        TiledValue points = new TiledValue("points", text, list.location());
        return new TiledElement(kind, list.location(), Map.of("points", points), Map.of(), List.of(), points, null);
    }

    private static void put(Map<String, TiledValue> fields, String name, JsonValue value) {
        fields.put(name.toLowerCase(Locale.ROOT), fieldOf(name, value));
    }

    public static TiledValue fieldOf(String name, JsonValue value) {
        return new TiledValue(name, value.text().strip(), value.location());
    }
}
