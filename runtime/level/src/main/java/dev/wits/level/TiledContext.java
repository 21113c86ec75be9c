package dev.wits.level;

import dev.wits.program.value.Point;

/**
 * What the readers of one map's layers share.
 *
 * @param grid the size of a cell in pixels
 */
record TiledContext(
        Part root,
        Point grid,
        Tilesets tilesets,
        TiledFiles files,
        TiledClasses classes,
        Workload workload,
        Warnings warnings) {
    private static final int LARGEST_TILE = 100_000;

    static TiledContext of(Part root, TiledFiles files) throws BadLevel {
        Point grid = new Point(
                root.required("tilewidth").number(1, LARGEST_TILE),
                root.required("tileheight").number(1, LARGEST_TILE),
                0);
        Warnings warnings = new Warnings();
        return new TiledContext(
                root,
                grid,
                new Tilesets(root, files, grid),
                files,
                new TiledClasses(root, files, warnings),
                new Workload(),
                warnings);
    }

    void warn(Part cause, String message) {
        warnings.add(cause.location(), message);
    }
}
