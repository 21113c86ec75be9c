package dev.wits.protocol.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A list of numbers under keys that never go down. Only its end is in memory; the rest is in blocks of a store. */
public final class SortedIndex {
    private static final int ENTRIES_IN_A_BLOCK = 128;

    private final BlockStore store;
    private final List<Entry> blocks = new ArrayList<>();

    /** Keys and values in turn. */
    private long[] tail = new long[2];

    private int tailSize;
    private int cachedBlock = -1;
    private long @Nullable [] cached;

    /** A number and its key. */
    public record Entry(long key, long value) {}

    public SortedIndex(BlockStore store) {
        this.store = store;
    }

    public synchronized void add(long key, long value) {
        if (tailSize == ENTRIES_IN_A_BLOCK) {
            ByteBuffer block = ByteBuffer.allocate(tail.length * Long.BYTES);
            block.asLongBuffer().put(tail);
            blocks.add(new Entry(tail[0], store.write(block.array())));
            tailSize = 0;
        } else if (2 * tailSize == tail.length) {
            tail = Arrays.copyOf(tail, 2 * tail.length);
        }
        tail[2 * tailSize] = key;
        tail[2 * tailSize + 1] = value;
        tailSize++;
    }

    public synchronized long size() {
        return (long) blocks.size() * ENTRIES_IN_A_BLOCK + tailSize;
    }

    /** Returns the entry at a place, or null if there is none or it has been forgotten. */
    public synchronized @Nullable Entry get(long place) {
        long[] block = place < 0 || place >= size() ? null : block((int) (place / ENTRIES_IN_A_BLOCK));
        int within = (int) (place % ENTRIES_IN_A_BLOCK);
        return block == null ? null : new Entry(block[2 * within], block[2 * within + 1]);
    }

    /** Returns the place of the last entry whose key is no greater than this, or -1. */
    public synchronized long floor(long key) {
        boolean isInTail = tailSize > 0 && tail[0] <= key;
        int number = isInTail
                ? blocks.size()
                : floor(key, blocks.size(), i -> blocks.get(i).key());
        if (number < 0) {
            return -1;
        }
        long[] block = block(number);
        int size = isInTail ? tailSize : ENTRIES_IN_A_BLOCK;
        return (long) number * ENTRIES_IN_A_BLOCK + (block == null ? size - 1 : floor(key, size, i -> block[2 * i]));
    }

    private static int floor(long key, int size, IntToLongFunction keys) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keys.applyAsLong(middle) <= key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    private long @Nullable [] block(int number) {
        if (number == blocks.size()) {
            return tail;
        }
        if (number != cachedBlock) {
            byte[] bytes = store.read(blocks.get(number).value());
            cachedBlock = number;
            cached = null;
            if (bytes != null) {
                cached = new long[2 * ENTRIES_IN_A_BLOCK];
                ByteBuffer.wrap(bytes).asLongBuffer().get(cached);
            }
        }
        return cached;
    }
}
