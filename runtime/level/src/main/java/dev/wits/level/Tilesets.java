package dev.wits.level;

import dev.wits.program.value.Point;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds tiles by their global ids, which a map and each of its templates number in their own way. */
final class Tilesets {
    private final TiledFiles files;
    private final Point grid;
    private final Tileset none;
    private final IdentityHashMap<Part, Tileset> read = new IdentityHashMap<>();
    private final IdentityHashMap<Part, NavigableMap<Integer, Tileset>> byOwner = new IdentityHashMap<>();

    /** Reads a map's tilesets, given the size in pixels of its cells. */
    Tilesets(Part map, TiledFiles files, Point grid) throws BadLevel {
        this.files = files;
        this.grid = grid;
        this.none = new Tileset(
                new Part("tileset", map.location(), Map.of(), Map.of(), List.of(), map.content(), null), grid);
        of(map);
    }

    /** Returns a tile of a map or a template. One that is in no tileset is plain, and fills a cell. */
    Tile tile(Part owner, int globalId) throws BadLevel {
        int id = TileData.withoutFlips(globalId);
        Map.Entry<Integer, Tileset> found = of(owner).floorEntry(id);
        return found == null ? none.tile(0) : found.getValue().tile(id - found.getKey());
    }

    private NavigableMap<Integer, Tileset> of(Part owner) throws BadLevel {
        NavigableMap<Integer, Tileset> byFirstId = byOwner.get(owner);
        if (byFirstId == null) {
            byFirstId = new TreeMap<>();
            for (Part named : owner.children("tileset")) {
                byFirstId.put(TileData.idOf(named.attribute("firstgid", "1")), tileset(named));
            }
            byOwner.put(owner, byFirstId);
        }
        return byFirstId;
    }

    private Tileset tileset(Part named) throws BadLevel {
        Part part = named.text("source").isEmpty() ? named : files.named(named.required("source"), "tileset");
        Tileset tileset = read.get(part);
        if (tileset == null) {
            tileset = new Tileset(part, grid);
            read.put(part, tileset);
        }
        return tileset;
    }
}
