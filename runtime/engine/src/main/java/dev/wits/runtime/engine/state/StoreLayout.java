package dev.wits.runtime.engine.state;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Hands out places in a {@link Store} while linking, and then makes the store that new ones copy. */
public final class StoreLayout {
    /** An agent's arrays, as indexes of {@link #start} and {@link #end}. */
    public static final int INTS = 0;

    public static final int LONGS = 1;
    public static final int REFS = 2;
    public static final int ARRAYS = 3;

    public final List<StateAllocator.Entry> kept = new ArrayList<>();

    /** Whether what is reserved just now means nothing between its node's runs. A lone ref always may. */
    public boolean forgets;

    private final Map<StoreSlot, @Nullable Object> initial = new LinkedHashMap<>();
    private final int[] start;
    private final int[] end;
    private final BitSet[] forgotten = {new BitSet(), new BitSet(), new BitSet()};

    public StoreLayout() {
        this(new int[ARRAYS]);
    }

    /** Makes one for a job, whose places begin further on. */
    public StoreLayout(int[] start) {
        this.start = start.clone();
        this.end = start.clone();
    }

    private int reserve(int array, int count, boolean lasts) {
        int first = end[array];
        end[array] += count;
        if (!lasts) {
            forgotten[array].set(first - start[array], end[array] - start[array]);
        }
        return first;
    }

    /** Reserves whole numbers, which only agents have, and returns the index of the first. */
    public int ints(int count) {
        return reserve(INTS, count, !forgets);
    }

    public int oneLong() {
        return reserve(LONGS, 1, !forgets);
    }

    public int oneRef() {
        return reserve(REFS, 1, true);
    }

    /** Reserves a value that starts as a constant. */
    public StoreSlot slot(ValueType type, @Nullable Object constant) {
        int index = reserve(LONGS, StoreSlot.longsFor(type.kind()), !forgets);
        StoreSlot slot = new StoreSlot(type, index, reserve(REFS, StoreSlot.refsFor(type.kind()), !forgets));
        initial.put(slot, constant);
        return slot;
    }

    /** Returns its places as they are at first, without any that come before its start. */
    public Store template() {
        Store store = new Store(end[LONGS], end[REFS]);
        initial.forEach((slot, constant) -> slot.setConstant(store, constant));
        store.longs = Arrays.copyOfRange(store.longs, start[LONGS], end[LONGS]);
        store.refs = Arrays.copyOfRange(store.refs, start[REFS], end[REFS]);
        return store;
    }

    public int[] start() {
        return start.clone();
    }

    public int[] end() {
        return end.clone();
    }

    /** Returns the places in one array that last between runs, or all its places. */
    public int[] lasting(int array, boolean all) {
        return IntStream.range(start[array], end[array])
                .filter(index -> all || !forgotten[array].get(index - start[array]))
                .toArray();
    }

    public int intCount() {
        return end[INTS];
    }
}
