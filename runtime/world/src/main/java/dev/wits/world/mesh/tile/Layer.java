package dev.wits.world.mesh.tile;

/**
 * The navmesh for one size of body. Only its bake fills the arrays in. A polygon's id is its tile's number above its own
 * number in that tile.
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies walk over them on every tick, which must not allocate.
public record Layer(BodySize size, TileGrid grid, Tile[] tiles, Islands islands) {
    public static final int NONE = -1;

    private static final int POLYGON_BITS = 14;

    public static final int MAX_POLYGONS = 1 << POLYGON_BITS;

    public static int id(int tile, int polygon) {
        return tile << POLYGON_BITS | polygon;
    }

    public static int tileOf(int id) {
        return id >> POLYGON_BITS;
    }

    public static int indexOf(int id) {
        return id & (MAX_POLYGONS - 1);
    }

    public boolean has(int id) {
        return id >= 0 && tileOf(id) < tiles.length && indexOf(id) < tiles[tileOf(id)].polygons().length;
    }

    public Polygon polygon(int id) {
        return tiles[tileOf(id)].polygons()[indexOf(id)];
    }

    public Portal[] portals(int id) {
        return tiles[tileOf(id)].portals()[indexOf(id)];
    }

    /** Returns the highest polygon whose floor at a point is between two heights, or {@link #NONE}. */
    public int highestAt(double x, double y, double top, double bottom) {
        int tile = grid.tileAt(x, y);
        Polygon[] polygons = tiles[tile].polygons();
        double tolerance = 2 * grid.tolerance();
        int found = NONE;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < polygons.length; i++) {
            Polygon polygon = polygons[i];
            if (polygon.lowest <= top && polygon.highest >= bottom && polygon.covers(x, y, tolerance)) {
                double height = polygon.heightAt(x, y);
                if (height <= top && height >= bottom && height > best) {
                    best = height;
                    found = id(tile, i);
                }
            }
        }
        return found;
    }
}
