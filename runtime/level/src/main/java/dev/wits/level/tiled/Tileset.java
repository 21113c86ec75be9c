package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.program.value.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How a tileset's tiles are drawn, and those of them that it says more about. */
final class Tileset {
    private final TiledElement part;
    private final Point grid;
    private final Map<Integer, Tile> tiles = new HashMap<>();
    private final Tile plainTile;
    /** How far its tiles are moved when drawn, in their own pixels. */
    final Point offset;

    /** Reads a tileset, given the size in pixels of the map's cells. */
    Tileset(TiledElement part, Point grid) throws LevelException {
        this.part = part;
        this.grid = grid;
        Optional<TiledElement> written = part.child("tileoffset");
        offset = written.isPresent()
                ? new Point(written.get().number("x"), written.get().number("y"), 0)
                : new Point(0, 0, 0);

        Point size = sizeOf(part, "tilewidth", "tileheight").orElse(grid);
        plainTile = new Tile(this, null, size);
        for (TiledElement tile : part.children("tile")) {
            tiles.put(TileData.idOf(tile.required("id")), new Tile(this, tile, size));
        }
    }

    /** Returns the size that two attributes give, if both are there and above 0. */
    static Optional<Point> sizeOf(TiledElement part, String width, String height) throws LevelException {
        return Optional.of(new Point(part.number(width), part.number(height), 0))
                .filter(size -> size.x() > 0 && size.y() > 0);
    }

    Tile tile(int localId) {
        return tiles.getOrDefault(localId, plainTile);
    }

    boolean hasIsometricShapes() {
        return part.child("grid")
                .filter(own -> own.text("orientation").equals("isometric"))
                .isPresent();
    }

    boolean keepsAspect() {
        return part.text("fillmode").equals("preserve-aspect-fit");
    }

    /** Returns the size at which a tile layer draws one of its tiles. */
    Point sizeInLayer(Tile tile) {
        return part.text("tilerendersize").equals("grid") ? grid : tile.size;
    }

    /** Returns the top left corner of a tile object of some size, counted from the object's position. */
    Point cornerOfObject(Point size) {
        String written = part.text("objectalignment");
        String alignment = written.isEmpty() || written.equals("unspecified") ? "bottomleft" : written;
        return new Point(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? -size.x() : -size.x() / 2,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? -size.y() : -size.y() / 2,
                0);
    }
}
