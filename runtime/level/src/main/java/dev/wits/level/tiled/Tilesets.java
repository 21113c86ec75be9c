package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledFiles;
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
    private final IdentityHashMap<TiledElement, Tileset> read = new IdentityHashMap<>();
    private final IdentityHashMap<TiledElement, NavigableMap<Integer, Tileset>> byOwner = new IdentityHashMap<>();

    /** Reads a map's tilesets, given the size in pixels of its cells. */
    Tilesets(TiledElement map, TiledFiles files, Point grid) throws LevelException {
        this.files = files;
        this.grid = grid;
        this.none = new Tileset(
                new TiledElement("tileset", map.location(), Map.of(), Map.of(), List.of(), map.content(), null), grid);
        of(map);
    }

    /** Returns a tile of a map or a template. One that is in no tileset is plain, and fills a cell. */
    Tile tile(TiledElement owner, int globalId) throws LevelException {
        int id = TileData.withoutFlips(globalId);
        Map.Entry<Integer, Tileset> found = of(owner).floorEntry(id);
        return found == null ? none.tile(0) : found.getValue().tile(id - found.getKey());
    }

    private NavigableMap<Integer, Tileset> of(TiledElement owner) throws LevelException {
        NavigableMap<Integer, Tileset> byFirstId = byOwner.get(owner);
        if (byFirstId == null) {
            byFirstId = new TreeMap<>();
            for (TiledElement named : owner.children("tileset")) {
                byFirstId.put(TileData.idOf(named.attribute("firstgid", "1")), tileset(named));
            }
            byOwner.put(owner, byFirstId);
        }
        return byFirstId;
    }

    private Tileset tileset(TiledElement named) throws LevelException {
        TiledElement part = named.text("source").isEmpty() ? named : files.named(named.required("source"), "tileset");
        Tileset tileset = read.get(part);
        if (tileset == null) {
            tileset = new Tileset(part, grid);
            read.put(part, tileset);
        }
        return tileset;
    }
}
