package dev.wits.protocol.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a track's changes from one frame to another, holding one chapter at a time. */
public final class TrackReader {
    private final Iterator<Track.Chapter> chapters;
    private final Deque<Track.Change> waiting = new ArrayDeque<>();
    private final long from;
    private final long to;

    public TrackReader(Track track, long from, long to) {
        this.chapters = track.chapters(from, to);
        this.from = from;
        this.to = to;
    }

    public boolean hasMore() {
        while (waiting.isEmpty() && chapters.hasNext()) {
            chapters.next().changes().stream()
                    .filter(change -> from <= change.frame() && change.frame() <= to)
                    .forEach(waiting::add);
        }
        return !waiting.isEmpty();
    }

    /** Takes the next change, or returns null if there is none up to a frame. */
    public Track.@Nullable Change nextUpTo(long frame) {
        return hasMore() && waiting.getFirst().frame() <= frame ? waiting.removeFirst() : null;
    }

    /** Takes the changes up to a frame, as the stream asks for them. */
    public Stream<Track.Change> upTo(long frame) {
        return Stream.generate(() -> nextUpTo(frame)).takeWhile(Objects::nonNull);
    }
}
