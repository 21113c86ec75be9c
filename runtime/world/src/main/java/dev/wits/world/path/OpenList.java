package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.Arrays;

/**
 * What a search has yet to look at, lowest estimate first. A thing that is offered twice comes out twice. Ties fall the
 * same way on every run.
 */
final class OpenList {
    static final int EMPTY = -1;

    /** An entry is an estimate above the number of a cell, of which a level has no more than these bits count. */
    private static final int CELL_BITS = 22;

    private static final long HIGHEST = Long.MAX_VALUE >> CELL_BITS;
    private static final int FIRST_ROOM = 1024;

    private long[] heap = new long[FIRST_ROOM];
    private int size;

    /** Those that are no worse than the last one taken, which on open ground is many. They need no sorting. */
    private int[] ready = new int[FIRST_ROOM];

    private int readyCount;
    private long level;

    void clear() {
        size = 0;
        readyCount = 0;
        level = -1;
    }

    /** Returns the highest estimate that has been taken. */
    long level() {
        return level;
    }

    void offer(int cell, long estimate) {
        if (estimate <= level) {
            if (readyCount == ready.length) {
                ready = Arrays.copyOf(ready, 2 * readyCount);
            }
            ready[readyCount++] = cell;
            return;
        }
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        rise(size++, Math.min(estimate, HIGHEST) << CELL_BITS | cell);
    }

    /** Takes the best out, or returns {@link #EMPTY}. */
    int take() {
        if (readyCount > 0) {
            return ready[--readyCount];
        }
        if (size == 0) {
            return EMPTY;
        }
        long best = heap[0];
        size--;
        // The last entry nearly always belongs at the bottom, so the gap sinks all the way before that fills it.
        int gap = 0;
        for (int left = 1; left < size; left = 2 * gap + 1) {
            // The sign picks the lesser child without a branch, which the processor could only guess at.
            int child = left + (int) ((heap[left + 1] - heap[left]) >>> (Long.SIZE - 1));
            heap[gap] = heap[child];
            gap = child;
        }
        if (gap < size) {
            rise(gap, heap[size]);
        }
        level = best >> CELL_BITS;
        return (int) (best & ((1 << CELL_BITS) - 1));
    }

    private void rise(int from, long entry) {
        int place = from;
        while (place > 0 && entry < heap[(place - 1) / 2]) {
            heap[place] = heap[(place - 1) / 2];
            place = (place - 1) / 2;
        }
        heap[place] = entry;
    }

    void save(StateWriter out) {
        out.put("level", level);
        out.put("heap", Arrays.copyOf(heap, size)).put("ready", Arrays.copyOf(ready, readyCount));
    }

    void restore(StateReader in) {
        level = in.longInteger("level");
        long[] savedHeap = in.longIntegers("heap");
        int[] savedReady = in.integers("ready");
        size = savedHeap.length;
        readyCount = savedReady.length;
        heap = Arrays.copyOf(savedHeap, size + FIRST_ROOM);
        ready = Arrays.copyOf(savedReady, readyCount + FIRST_ROOM);
    }
}
