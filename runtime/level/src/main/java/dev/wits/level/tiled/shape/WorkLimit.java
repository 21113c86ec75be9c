package dev.wits.level.tiled.shape;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;

/**
 * Bounds the time and memory that a map takes to read. A few bytes can ask for a shape that covers the whole level, and
 * a tile or a template can repeat it a million times. Work is counted in cells that could be filled in the same time.
 */
public final class WorkLimit {
    /** For each row of a tile that is placed. */
    public static final int TILE_ROW = 2;

    /** For each point of an outline, and each time that an edge crosses a row or a column. */
    public static final int POINT = 40;

    /** For what stays in memory: a marker, or a row of a tile's cells. */
    public static final int KEPT = 500;

    private static final long LIMIT = 1_000_000_000;

    private long total;

    public void add(long cells, TiledElement cause) throws LevelException {
        total += cells;
        if (total > LIMIT) {
            throw cause.fault("with this " + cause.kind() + ", the map's tiles and shapes count as more than"
                    + " 1,000,000,000 cells, which is the limit; use fewer or smaller shapes");
        }
    }
}
