package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.store.BlockStore;
import dev.wits.protocol.store.SortedIndex;
import dev.wits.protocol.store.Track;
import dev.wits.protocol.store.TrackReader;
import dev.wits.protocol.store.Versions;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game's reports, taken apart into tracks by the number of their frame. A report between frames counts to the next. */
final class Tracks {
    private static final int NOTES_CHAPTER_BYTES = 64 << 10;
    private static final List<Class<?>> KINDS = List.of(Report.class.getPermittedSubclasses());

    final BlockStore store;
    final WorldTrack world;
    final Versions<LoadedSources> sources;
    final Versions<List<AgentInfo>> agents;

    /** Each frame's tick, as the key at the place of its number. */
    private final SortedIndex ticks;

    private final Track notes;
    private final ActivityTrack.Numbering numbering = new ActivityTrack.Numbering();
    private final Map<Long, AgentTrack> byAgent = new LinkedHashMap<>();

    Tracks(BlockStore store) {
        this.store = store;
        world = new WorldTrack(store);
        ticks = new SortedIndex(store);
        notes = new Track(store, NOTES_CHAPTER_BYTES, NOTES_CHAPTER_BYTES);
        sources = new Versions<>(
                store,
                LoadedSources.NONE,
                version -> StoredJson.write(version.sources()),
                bytes -> new LoadedSources(StoredJson.read(bytes, Report.Sources.class)));
        agents = new Versions<>(
                store, List.of(), StoredJson::write, bytes -> List.of(StoredJson.read(bytes, AgentInfo[].class)));
    }

    /** Stores a frame under a tick that is no earlier than the last, given the snapshots on either side of it. */
    void addFrame(long number, long tick, Report.Frame frame, GameSnapshot before, GameSnapshot after) {
        ticks.add(tick, number);
        world.add(number, before, frame);
        for (AgentUpdate update : frame.minds()) {
            AgentTrack track = trackOf(update.agent(), number);
            track.add(number, before.minds().get(update.agent()), update);
            track.activities.add(tick, after.activity(update.agent()));
        }
        for (Long agent : before.minds().keySet()) {
            if (!after.minds().containsKey(agent)) {
                AgentTrack track = trackOf(agent, number);
                track.end(number);
                track.activities.add(tick, Activity.NONE);
            }
        }
    }

    void addNote(long frame, Report report) {
        byte[] json = StoredJson.write(report);
        byte kind = (byte) KINDS.indexOf(report.getClass());
        notes.add(
                frame, ByteBuffer.allocate(1 + json.length).put(kind).put(json).array());
    }

    TrackReader readNotes(long from, long to) {
        return new TrackReader(notes, from, to);
    }

    static Report noteIn(Track.Change change) {
        byte[] bytes = change.bytes();
        return (Report) StoredJson.read(Arrays.copyOfRange(bytes, 1, bytes.length), KINDS.get(bytes[0]));
    }

    private synchronized AgentTrack trackOf(long agent, long frame) {
        return byAgent.computeIfAbsent(
                agent, id -> new AgentTrack(store, id, frame, new ActivityTrack(store, numbering)));
    }

    synchronized Optional<AgentTrack> of(long agent) {
        return Optional.ofNullable(byAgent.get(agent));
    }

    /** Returns every agent's track, in the order of their first frames. */
    synchronized Map<Long, AgentTrack> byAgent() {
        return new LinkedHashMap<>(byAgent);
    }

    /** Returns the number of the last frame of a tick or of one before it, or -1. */
    long frameAt(long tick) {
        return ticks.floor(tick);
    }

    long tickOf(long frame, long otherwise) {
        SortedIndex.Entry entry = ticks.get(frame);
        return entry == null ? otherwise : entry.key();
    }

    GameSnapshot snapshotOf(long frame) {
        GameSnapshot scene = world.at(frame);
        return new GameSnapshot(
                scene.tick(),
                scene.time(),
                sources.at(frame),
                agents.at(frame),
                scene.view(),
                scene.shapes(),
                scene.followed(),
                new StoredMinds(this, frame, tickOf(frame, scene.tick())));
    }
}
