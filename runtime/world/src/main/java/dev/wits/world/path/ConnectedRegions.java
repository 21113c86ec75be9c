package dev.wits.world.path;

import dev.wits.world.grid.Directions;
import dev.wits.world.grid.NavGrid;
import java.util.Arrays;

/** Numbers a level's open cells, so that two have the same number if one can walk between them inside one square. */
final class ConnectedRegions {
    static final int NONE = -1;

    private final int[] numbers;
    private int count;

    /** Cuts the level into squares of so many cells each way, from its top left. */
    ConnectedRegions(NavGrid grid, int side) {
        numbers = new int[grid.cellCount()];
        Arrays.fill(numbers, NONE);
        int[] pending = new int[Math.min(grid.cellCount(), side * side)];
        for (int cell = 0; cell < numbers.length; cell++) {
            if (numbers[cell] == NONE && !grid.isWall(cell)) {
                fill(grid, cell, side, pending);
                count++;
            }
        }
    }

    int count() {
        return count;
    }

    int of(int cell) {
        return numbers[cell];
    }

    private void fill(NavGrid grid, int first, int side, int[] pending) {
        int left = grid.xOf(first) / side * side;
        int top = grid.yOf(first) / side * side;
        int waiting = 0;
        numbers[first] = count;
        pending[waiting++] = first;
        while (waiting > 0) {
            int cell = pending[--waiting];
            for (int ways = grid.exitsOf(cell); ways != 0; ways &= ways - 1) {
                int way = Integer.numberOfTrailingZeros(ways);
                int x = grid.xOf(cell) + Directions.right(way);
                int y = grid.yOf(cell) + Directions.down(way);
                int next = grid.cellAt(x, y);
                if (numbers[next] == NONE && x >= left && x < left + side && y >= top && y < top + side) {
                    numbers[next] = count;
                    pending[waiting++] = next;
                }
            }
        }
    }
}
