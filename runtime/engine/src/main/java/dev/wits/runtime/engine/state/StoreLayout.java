package dev.wits.runtime.engine.state;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands out places in a {@link Store} while linking, and then makes the store that new ones copy. */
public final class StoreLayout {
    private final Map<StoreSlot, @Nullable Object> initial = new LinkedHashMap<>();
    public final List<StateAllocator.Entry> kept = new ArrayList<>();
    private int ints;
    private int longs;
    private int refs;

    /** Reserves whole numbers, which only agents have, and returns the index of the first. */
    public int ints(int count) {
        ints += count;
        return ints - count;
    }

    public int oneLong() {
        return longs++;
    }

    public int oneRef() {
        return refs++;
    }

    /** Reserves a value that starts as a constant. */
    public StoreSlot slot(ValueType type, @Nullable Object constant) {
        StoreSlot slot = new StoreSlot(type, longs, refs);
        longs += StoreSlot.longsFor(type.kind());
        refs += StoreSlot.refsFor(type.kind());
        initial.put(slot, constant);
        return slot;
    }

    public Store template() {
        Store store = new Store(longs, refs);
        initial.forEach((slot, constant) -> slot.setConstant(store, constant));
        return store;
    }

    public int intCount() {
        return ints;
    }
}
