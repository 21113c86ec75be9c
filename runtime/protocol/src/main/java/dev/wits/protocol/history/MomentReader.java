package dev.wits.protocol.history;

import dev.wits.protocol.store.Track;
import dev.wits.protocol.store.TrackReader;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replays one agent over a range of frames, and gives how it stood at the end of each tick. */
final class MomentReader {
    private final Tracks tracks;
    private final AgentTrack track;
    private final TrackReader changes;
    private final long lastFrame;
    private @Nullable AgentState mind;

    MomentReader(Tracks tracks, AgentTrack track, long firstFrame, long lastFrame) {
        this.tracks = tracks;
        this.track = track;
        this.changes = track.read(firstFrame, lastFrame);
        this.lastFrame = lastFrame;
    }

    Stream<AgentMoment> all() {
        return Stream.generate(this::next).takeWhile(Objects::nonNull);
    }

    private @Nullable AgentMoment next() {
        for (Track.Change first = changes.nextUpTo(lastFrame); first != null; first = changes.nextUpTo(lastFrame)) {
            mind = mind == null ? track.at(first.frame()) : AgentTrack.after(mind, first.bytes());
            long tick = tracks.tickOf(first.frame(), 0);
            changes.upTo(tracks.frameAt(tick)).forEach(later -> mind = AgentTrack.after(mind, later.bytes()));
            if (mind != null) {
                return new AgentMoment(tick, mind);
            }
        }
        return null;
    }
}
