package dev.wits.world.path;

import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Ways;
import java.util.Arrays;

/** Numbers a level's open cells, so that two have the same number if one can walk between them inside one square. */
final class Patches {
    static final int NONE = -1;

    private final int[] numbers;
    private int count;

    /** Cuts the level into squares of so many cells each way, from its top left. */
    Patches(Ground ground, int side) {
        numbers = new int[ground.cellCount()];
        Arrays.fill(numbers, NONE);
        int[] pending = new int[Math.min(ground.cellCount(), side * side)];
        for (int cell = 0; cell < numbers.length; cell++) {
            if (numbers[cell] == NONE && !ground.isWall(cell)) {
                fill(ground, cell, side, pending);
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

    private void fill(Ground ground, int first, int side, int[] pending) {
        int left = ground.xOf(first) / side * side;
        int top = ground.yOf(first) / side * side;
        int waiting = 0;
        numbers[first] = count;
        pending[waiting++] = first;
        while (waiting > 0) {
            int cell = pending[--waiting];
            for (int ways = ground.exitsOf(cell); ways != 0; ways &= ways - 1) {
                int way = Integer.numberOfTrailingZeros(ways);
                int x = ground.xOf(cell) + Ways.right(way);
                int y = ground.yOf(cell) + Ways.down(way);
                int next = ground.cellAt(x, y);
                if (numbers[next] == NONE && x >= left && x < left + side && y >= top && y < top + side) {
                    numbers[next] = count;
                    pending[waiting++] = next;
                }
            }
        }
    }
}
