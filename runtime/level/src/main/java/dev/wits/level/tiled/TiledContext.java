package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledFiles;
import dev.wits.level.tiled.shape.WorkLimit;
import dev.wits.program.value.Point;

/**
 * What the readers of one map's layers share.
 *
 * @param grid the size of a cell in pixels
 */
record TiledContext(
        TiledElement root,
        Point grid,
        Tilesets tilesets,
        TiledFiles files,
        TiledClasses classes,
        WorkLimit workLimit,
        MapWarnings warnings) {
    private static final int LARGEST_TILE = 100_000;

    static TiledContext of(TiledElement root, TiledFiles files) throws LevelException {
        Point grid = new Point(
                root.required("tilewidth").number(1, LARGEST_TILE),
                root.required("tileheight").number(1, LARGEST_TILE),
                0);
        MapWarnings warnings = new MapWarnings();
        return new TiledContext(
                root,
                grid,
                new Tilesets(root, files, grid),
                files,
                new TiledClasses(root, files, warnings),
                new WorkLimit(),
                warnings);
    }

    void warn(TiledElement cause, String message) {
        warnings.add(cause.location(), message);
    }
}
