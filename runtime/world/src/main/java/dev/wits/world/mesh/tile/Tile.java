package dev.wits.world.mesh.tile;

/**
 * The polygons of one square of a level, on every storey. Whenever any part changes, the tile is a new object.
 *
 * @param portals for each polygon, where one can walk out of it
 * @param found the jumps that were found from this tile's edges, some of which lead back to it from other tiles
 * @param jumps the jumps that start in it, wherever they were found
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies walk over them on every tick, which must not allocate.
public record Tile(Polygon[] polygons, Portal[][] portals, Hop[] found, Hop[] jumps) {
    public static final Tile EMPTY = of(new Polygon[0]);

    /** Returns one that is not joined to anything yet. */
    public static Tile of(Polygon[] polygons) {
        return new Tile(polygons, new Portal[polygons.length][0], new Hop[0], new Hop[0]);
    }

    public Tile withPortals(Portal[][] now) {
        return new Tile(polygons, now, found, jumps);
    }

    public Tile withFound(Hop[] now) {
        return new Tile(polygons, portals, now, jumps);
    }

    public Tile withJumps(Hop[] now) {
        return new Tile(polygons, portals, found, now);
    }
}
