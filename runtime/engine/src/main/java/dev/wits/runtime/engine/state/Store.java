package dev.wits.runtime.engine.state;

import org.jspecify.annotations.Nullable;

/** The memory of an agent, a team, the world or an event. Linking decides what each element means. */
public class Store {
    private static final long[] NO_LONGS = {};
    private static final @Nullable Object[] NO_REFS = {};

    public long[] longs = NO_LONGS;
    public @Nullable Object[] refs = NO_REFS;

    public Store(int longCount, int refCount) {
        if (longCount > 0) {
            longs = new long[longCount];
        }
        if (refCount > 0) {
            refs = new Object[refCount];
        }
    }

    /** Takes on the size and contents of another store. */
    public final void become(Store template) {
        longs = template.longs.length == 0 ? NO_LONGS : template.longs.clone();
        refs = template.refs.length == 0 ? NO_REFS : template.refs.clone();
    }

    /** Copies the contents of a store that is no larger. */
    public final void copy(Store other) {
        System.arraycopy(other.longs, 0, longs, 0, other.longs.length);
        System.arraycopy(other.refs, 0, refs, 0, other.refs.length);
    }
}
