package dev.wits.sandbox.view;

import dev.wits.world.level.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A rectangle of wall cells, from its top left cell. */
record Block(int x, int y, int width, int height) {
    /** Covers a level's walls with few rectangles, since every frame carries them all. */
    static List<Block> covering(Level level) {
        List<Block> blocks = new ArrayList<>();
        BitSet left = new BitSet();
        int side = level.width();
        for (int cell = 0; cell < side * level.height(); cell++) {
            left.set(cell, level.isWall(cell % side, cell / side));
        }
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            int width = Math.min(left.nextClearBit(first) - first, side - first % side);
            int height = 0;
            for (int row = first; left.nextClearBit(row) >= row + width; row += side) {
                left.clear(row, row + width);
                height++;
            }
            blocks.add(new Block(first % side, first / side, width, height));
        }
        return blocks;
    }
}
