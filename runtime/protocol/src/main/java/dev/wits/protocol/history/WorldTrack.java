package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldDrawing;
import dev.wits.protocol.store.BlockStore;
import dev.wits.protocol.store.Track;
import dev.wits.protocol.store.TrackReader;
import dev.wits.protocol.store.Versions;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** The frames without their minds: the clock, and the picture of the world. */
final class WorldTrack {
    private static final int CHAPTER_BYTES = 128 << 10;

    private final Track track;

    /** An earlier picture, to which keyframes refer, so that a large level is not stored again in each. */
    private final Versions<List<Shape>> backdrop;

    private IdentityHashMap<Shape, Integer> placesInBackdrop = new IdentityHashMap<>();

    WorldTrack(BlockStore store) {
        track = new Track(store, CHAPTER_BYTES, CHAPTER_BYTES);
        backdrop = new Versions<>(
                store, List.of(), StoredJson::write, bytes -> List.of(StoredJson.read(bytes, Shape[].class)));
    }

    void add(long number, GameSnapshot before, Report.Frame frame) {
        if (track.isBetweenChapters()) {
            WorldDrawing picture = overBackdrop(number, before);
            Report.Frame keyframe = new Report.Frame(before.tick(), before.time(), null, picture, List.of());
            track.keyframe(() -> StoredJson.write(keyframe));
        }
        track.add(number, StoredJson.write(withMinds(frame, List.of())));
    }

    private WorldDrawing overBackdrop(long number, GameSnapshot snapshot) {
        List<Shape> shapes = snapshot.shapes();
        List<Shape> fresh = new ArrayList<>();
        List<WorldDrawing.Kept> kept = new ArrayList<>();
        for (int to = 0; to < shapes.size(); to++) {
            Integer from = placesInBackdrop.get(shapes.get(to));
            WorldDrawing.Kept last = kept.isEmpty() ? null : kept.get(kept.size() - 1);
            if (from == null) {
                fresh.add(shapes.get(to));
            } else if (last != null && last.from() + last.count() == from && last.to() + last.count() == to) {
                kept.set(kept.size() - 1, new WorldDrawing.Kept(last.from(), last.to(), last.count() + 1));
            } else {
                kept.add(new WorldDrawing.Kept(from, to, 1));
            }
        }
        if (2 * fresh.size() <= shapes.size()) {
            return new WorldDrawing(snapshot.view(), fresh, kept);
        }
        backdrop.set(number, shapes);
        placesInBackdrop = new IdentityHashMap<>();
        for (int place = 0; place < shapes.size(); place++) {
            placesInBackdrop.put(shapes.get(place), place);
        }
        return new WorldDrawing(snapshot.view(), List.of(), List.of(new WorldDrawing.Kept(0, 0, shapes.size())));
    }

    /** Returns a snapshot with no files, agents or minds. */
    GameSnapshot at(long number) {
        Track.Chapter chapter = track.chapterAt(number);
        if (chapter == null) {
            return GameSnapshot.NONE;
        }
        List<Shape> behind = backdrop.at(chapter.changes().get(0).frame());
        GameSnapshot snapshot = GameSnapshot.NONE
                .after(new Report.Frame(
                        0, 0, null, new WorldDrawing(GameSnapshot.NONE.view(), behind, List.of()), List.of()))
                .after(frameIn(chapter.keyframe().get()));
        for (Track.Change change : chapter.changes()) {
            snapshot = change.frame() <= number ? snapshot.after(frameIn(change.bytes())) : snapshot;
        }
        return snapshot;
    }

    TrackReader read(long from, long to) {
        return new TrackReader(track, from, to);
    }

    static Report.Frame frameIn(byte[] change) {
        return StoredJson.read(change, Report.Frame.class);
    }

    static Report.Frame withMinds(Report.Frame frame, List<AgentUpdate> minds) {
        return new Report.Frame(frame.tick(), frame.time(), frame.followed(), frame.world(), minds);
    }
}
