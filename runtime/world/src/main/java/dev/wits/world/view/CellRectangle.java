package dev.wits.world.view;

import dev.wits.world.grid.NavGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A rectangle of cells that are all of one kind, from its top left cell. */
record CellRectangle(int x, int y, int width, int height, int kind) {
    /** Covers the cells whose kind is not 0 with few rectangles, since every frame carries them all. */
    static List<CellRectangle> covering(NavGrid grid, IntUnaryOperator kindOf) {
        List<CellRectangle> blocks = new ArrayList<>();
        int[] left = IntStream.range(0, grid.cellCount()).map(kindOf).toArray();
        int side = grid.width();
        for (int first = 0; first < left.length; first++) {
            int kind = left[first];
            if (kind != 0) {
                int width = run(left, first, kind, side - first % side);
                int height = 0;
                for (int row = first; row < left.length && run(left, row, kind, width) == width; row += side) {
                    Arrays.fill(left, row, row + width, 0);
                    height++;
                }
                blocks.add(new CellRectangle(first % side, first / side, width, height, kind));
            }
        }
        return blocks;
    }

    private static int run(int[] kinds, int first, int kind, int most) {
        int length = 0;
        while (length < most && kinds[first + length] == kind) {
            length++;
        }
        return length;
    }
}
