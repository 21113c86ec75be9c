package dev.wits.protocol.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The changes of one thing, by frame. They are stored in chapters, each of which begins with how the thing then stood. */
public final class Track {
    private static final int ENTRY_HEADER = Long.BYTES + Integer.BYTES;

    private final BlockStore store;
    private final int chapterBytes;
    private final SortedIndex stored;
    private List<Change> open = new ArrayList<>();
    private Supplier<byte[]> keyframe = Track::nothing;
    private int openBytes;
    private int limit;

    /** What changed in a frame. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and copying it would double the cost of a history.
    public record Change(long frame, byte[] bytes) {}

    /** How the thing stood, and the changes that followed, of which there is at least one. */
    public record Chapter(Supplier<byte[]> keyframe, List<Change> changes) {}

    /** Tracks that fill at one rate should differ in {@code firstChapterBytes}, so that they are not all stored at once. */
    public Track(BlockStore store, int chapterBytes, int firstChapterBytes) {
        this.store = store;
        this.chapterBytes = chapterBytes;
        this.limit = firstChapterBytes;
        this.stored = new SortedIndex(store);
    }

    public static byte[] nothing() {
        return new byte[0];
    }

    /** Returns whether the next change begins a chapter, and so needs a {@link #keyframe} first. */
    public synchronized boolean isBetweenChapters() {
        return open.isEmpty();
    }

    /** Gives how the thing stands before the next change. It is asked for later, on any thread. */
    public synchronized void keyframe(Supplier<byte[]> bytes) {
        keyframe = bytes;
    }

    public synchronized void add(long frame, byte[] change) {
        open.add(new Change(frame, change));
        openBytes += ENTRY_HEADER + change.length;
        if (openBytes >= limit) {
            endChapter();
        }
    }

    public synchronized void endChapter() {
        if (open.isEmpty()) {
            return;
        }
        byte[] start = keyframe.get();
        ByteBuffer block = ByteBuffer.allocate(Integer.BYTES + start.length + openBytes);
        block.putInt(start.length).put(start);
        for (Change change : open) {
            block.putLong(change.frame()).putInt(change.bytes().length).put(change.bytes());
        }
        stored.add(open.get(0).frame(), store.write(block.array()));
        open = new ArrayList<>();
        keyframe = Track::nothing;
        openBytes = 0;
        // Keyframes should not be most of what is stored.
        limit = Math.max(chapterBytes, start.length);
    }

    /** Returns the last chapter that begins no later than a frame, or null. */
    public synchronized @Nullable Chapter chapterAt(long frame) {
        return chapter(placeOf(frame));
    }

    /** Returns the chapters that may have changes from one frame to another. Each is read when it is reached. */
    public synchronized Iterator<Chapter> chapters(long from, long to) {
        // A frame's changes may begin in the chapter before the last that begins with it.
        return LongStream.rangeClosed(Math.max(0, placeOf(from - 1)), placeOf(to))
                .mapToObj(this::chapter)
                .filter(Objects::nonNull)
                .iterator();
    }

    private long placeOf(long frame) {
        return !open.isEmpty() && open.get(0).frame() <= frame ? stored.size() : stored.floor(frame);
    }

    private synchronized @Nullable Chapter chapter(long place) {
        if (place == stored.size()) {
            return new Chapter(keyframe, List.copyOf(open));
        }
        SortedIndex.Entry entry = stored.get(place);
        byte[] bytes = entry == null ? null : store.read(entry.value());
        if (bytes == null) {
            return null;
        }
        ByteBuffer block = ByteBuffer.wrap(bytes);
        byte[] start = take(block);
        List<Change> changes = new ArrayList<>();
        while (block.hasRemaining()) {
            changes.add(new Change(block.getLong(), take(block)));
        }
        return new Chapter(() -> start, changes);
    }

    private static byte[] take(ByteBuffer block) {
        byte[] bytes = new byte[block.getInt()];
        block.get(bytes);
        return bytes;
    }
}
