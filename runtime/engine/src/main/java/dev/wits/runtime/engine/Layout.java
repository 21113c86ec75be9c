package dev.wits.runtime.engine;

import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands out places in a {@link Store} while linking, and then makes the store that new ones copy. */
public final class Layout {
    private final Map<Slot, @Nullable Object> initial = new LinkedHashMap<>();
    final List<Keeper.Entry> kept = new ArrayList<>();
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
    public Slot slot(ValueType type, @Nullable Object constant) {
        Slot slot = new Slot(type, longs, refs);
        longs += Slot.longsFor(type.kind());
        refs += Slot.refsFor(type.kind());
        initial.put(slot, constant);
        return slot;
    }

    int intCount() {
        return ints;
    }

    public Store template() {
        Store store = new Store(longs, refs);
        initial.forEach((slot, constant) -> slot.setConstant(store, constant));
        return store;
    }
}
