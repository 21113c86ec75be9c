package dev.wits.level;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The tiles of a map or a template that have a class or properties, by their global ids. */
final class Tilesets {
    private final Map<Integer, Part> tiles = new HashMap<>();

    /** Where in its box a tile object's position lies, by the first id of each tileset. */
    private final NavigableMap<Integer, String> alignments = new TreeMap<>();

    Tilesets(Part owner, LevelReader files) throws BadLevel {
        for (Part named : owner.children("tileset")) {
            int first = TileData.idOf(named.attribute("firstgid", "1"));
            Part tileset =
                    named.text("source").isEmpty() ? named : files.companion(named.required("source"), "tileset");
            alignments.put(first, tileset.text("objectalignment"));
            for (Part tile : tileset.children("tile")) {
                // What is inside a tile, such as its image, is no shape of the objects that show it.
                Part bare = new Part(
                        "tile", tile.location(), tile.attributes(), tile.properties(), List.of(), tile.content());
                tiles.put(first + TileData.idOf(tile.required("id")), bare);
            }
        }
    }

    Map<Integer, Part> tiles() {
        return tiles;
    }

    String alignmentOf(int id) {
        Map.Entry<Integer, String> tileset = alignments.floorEntry(id);
        boolean given = tileset != null
                && !tileset.getValue().isEmpty()
                && !tileset.getValue().equals("unspecified");
        return tileset != null && given ? tileset.getValue() : "bottomleft";
    }
}
