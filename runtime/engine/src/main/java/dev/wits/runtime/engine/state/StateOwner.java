package dev.wits.runtime.engine.state;

import java.util.Arrays;

/** An agent, a team or the world: it has variables, and what nodes with a {@code Key} or {@code Scope} remember. */
public class StateOwner extends Store {
    private static final long[] NOTHING = {};

    private long[] memories = NOTHING;

    public StateOwner(Store template) {
        super(0, 0);
        become(template);
    }

    public final long recall(int key) {
        return key < memories.length ? memories[key] : 0;
    }

    public final void remember(int key, long value) {
        if (key >= memories.length) {
            memories = Arrays.copyOf(memories, Math.max(key + 1, memories.length * 2));
        }
        memories[key] = value;
    }

    /** Starts again, with no memories. */
    public final void reset(Store template) {
        become(template);
        memories = NOTHING;
    }

    public final int memoryCount() {
        return memories.length;
    }
}
