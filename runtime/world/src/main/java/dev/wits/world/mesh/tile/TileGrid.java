package dev.wits.world.mesh.tile;

import java.util.BitSet;

/**
 * How a level is cut into square tiles of voxels for one size of body. Tiles are numbered row by row.
 *
 * @param cell the width of a voxel
 * @param cellHeight the height of a voxel
 */
public record TileGrid(
        double west, double south, double bottom, double cell, double cellHeight, int columns, int rows) {
    /** The voxels along a tile's side, which are few so that no stage of baking one takes long. */
    public static final int SIDE = 32;

    public int count() {
        return columns * rows;
    }

    public double tileWidth() {
        return SIDE * cell;
    }

    /** Returns how far apart two coordinates can be and count as the same. */
    public double tolerance() {
        return cell * 1e-4;
    }

    /** Returns the nearest column. */
    public int columnAt(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - west) / tileWidth())));
    }

    /** Returns the nearest row. */
    public int rowAt(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - south) / tileWidth())));
    }

    public int tileAt(double x, double y) {
        return rowAt(y) * columns + columnAt(x);
    }

    /** Returns the x that is so many voxels into a tile. Tiles that share a side agree on it exactly. */
    public double x(int tile, double voxels) {
        return west + (tile % columns * SIDE + voxels) * cell;
    }

    /** Returns the y that is so many voxels into a tile. */
    public double y(int tile, double voxels) {
        int row = tile / columns;
        return south + (row * SIDE + voxels) * cell;
    }

    /** Returns the tile beyond a side, or -1. Sides are numbered from 0: least x, most y, most x, least y. */
    public int beyond(int tile, int side) {
        int column = tile % columns + (side == 0 ? -1 : side == 2 ? 1 : 0);
        int row = tile / columns + (side == 3 ? -1 : side == 1 ? 1 : 0);
        return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * columns + column;
    }

    /** Returns the tiles that are no more than so many columns and rows from one, in order. */
    public int[] around(int tile, int ring) {
        int left = Math.max(0, tile % columns - ring);
        int first = Math.max(0, tile / columns - ring);
        int width = Math.min(columns - 1, tile % columns + ring) - left + 1;
        int[] tiles = new int[width * (Math.min(rows - 1, tile / columns + ring) - first + 1)];
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = (first + i / width) * columns + left + i % width;
        }
        return tiles;
    }

    /** Returns some tiles together with those that are no more than so many columns and rows from them. */
    public BitSet widened(BitSet tiles, int ring) {
        BitSet wider = new BitSet();
        for (int tile = tiles.nextSetBit(0); tile >= 0; tile = tiles.nextSetBit(tile + 1)) {
            for (int near : around(tile, ring)) {
                wider.set(near);
            }
        }
        return wider;
    }
}
