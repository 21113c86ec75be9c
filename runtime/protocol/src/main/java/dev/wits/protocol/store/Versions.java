package dev.wits.protocol.store;

import java.util.function.Function;

/** A large value that is replaced now and then. The latest is in memory, and the others are in a store. */
public final class Versions<T> {
    private final BlockStore store;
    private final SortedIndex stored;
    private final Function<T, byte[]> encode;
    private final Function<byte[], T> decode;
    private final T initial;
    private T latest;
    private long since = -1;
    private T cached;
    private long cachedPlace = -1;

    public Versions(BlockStore store, T initial, Function<T, byte[]> encode, Function<byte[], T> decode) {
        this.store = store;
        this.stored = new SortedIndex(store);
        this.encode = encode;
        this.decode = decode;
        this.initial = initial;
        this.latest = initial;
        this.cached = initial;
    }

    /** Gives the value from a frame on. */
    public synchronized void set(long frame, T value) {
        if (since >= 0 && since < frame) {
            stored.add(since, store.write(encode.apply(latest)));
        }
        latest = value;
        since = frame;
    }

    /** Returns whether a value was given for just this frame. */
    public synchronized boolean changesAt(long frame) {
        SortedIndex.Entry entry = frame >= since ? null : stored.get(stored.floor(frame));
        return frame == (entry == null ? since : entry.key());
    }

    public synchronized T at(long frame) {
        if (frame >= since) {
            return latest;
        }
        long place = stored.floor(frame);
        if (place != cachedPlace) {
            SortedIndex.Entry entry = stored.get(place);
            byte[] bytes = entry == null ? null : store.read(entry.value());
            cached = bytes == null ? initial : decode.apply(bytes);
            cachedPlace = place;
        }
        return cached;
    }
}
