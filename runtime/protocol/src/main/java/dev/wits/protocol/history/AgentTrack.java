package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.store.BlockStore;
import dev.wits.protocol.store.Track;
import dev.wits.protocol.store.TrackReader;
import org.jspecify.annotations.Nullable;

/** One agent's updates. They are stored apart from the others', so that reading them costs the same in any crowd. */
final class AgentTrack {
    private static final int CHAPTER_BYTES = 32 << 10;
    private static final int STAGGER = 32;

    final long firstFrame;
    final ActivityTrack activities;
    private final long agent;

    /** Empty bytes stand for an agent that is not watched. */
    private final Track track;

    AgentTrack(BlockStore store, long agent, long firstFrame, ActivityTrack activities) {
        this.agent = agent;
        this.firstFrame = firstFrame;
        this.activities = activities;
        this.track = new Track(store, CHAPTER_BYTES, CHAPTER_BYTES / STAGGER * (1 + Math.floorMod(agent, STAGGER)));
    }

    void add(long frame, @Nullable AgentState before, AgentUpdate update) {
        if (before != null && track.isBetweenChapters()) {
            track.keyframe(() -> StoredJson.write(before.asUpdate(agent)));
        }
        track.add(frame, StoredJson.write(update));
    }

    /** Notes that the agent is gone from a frame on, or is no longer watched. */
    void end(long frame) {
        track.add(frame, Track.nothing());
        track.endChapter();
    }

    /** Returns null if the agent was not watched in that frame. */
    @Nullable
    AgentState at(long frame) {
        Track.Chapter chapter = track.chapterAt(frame);
        if (chapter == null) {
            return null;
        }
        AgentState mind = after(null, chapter.keyframe().get());
        for (Track.Change change : chapter.changes()) {
            mind = change.frame() <= frame ? after(mind, change.bytes()) : mind;
        }
        return mind;
    }

    TrackReader read(long from, long to) {
        return new TrackReader(track, from, to);
    }

    static @Nullable AgentState after(@Nullable AgentState mind, byte[] change) {
        AgentUpdate update = updateIn(change);
        return update == null ? null : (mind == null ? AgentState.UNKNOWN : mind).after(update);
    }

    static @Nullable AgentUpdate updateIn(byte[] change) {
        return change.length == 0 ? null : StoredJson.read(change, AgentUpdate.class);
    }
}
