package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.store.Track;
import dev.wits.protocol.store.TrackReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Puts the tracks together again, into the reports of a range of frames. It can be read once. */
final class Replay {
    private final Tracks tracks;
    private final long from;
    private final long to;
    private final TrackReader world;
    private final TrackReader notes;
    private final Deque<AgentTrack> toCome;
    private final List<TrackReader> agents = new ArrayList<>();

    Replay(Tracks tracks, long from, long to) {
        this.tracks = tracks;
        this.from = from;
        this.to = to;
        world = tracks.world.read(from, to);
        notes = tracks.readNotes(from, to + 1);
        toCome = new ArrayDeque<>(tracks.byAgent().values());
    }

    Stream<Report> reports() {
        return Stream.concat(
                LongStream.rangeClosed(from, to).boxed().flatMap(this::reportsOf),
                notes.upTo(to + 1).map(Tracks::noteIn));
    }

    private Stream<Report> reportsOf(long number) {
        List<Report> last = new ArrayList<>();
        if (tracks.sources.changesAt(number)) {
            last.add(tracks.sources.at(number).sources());
        }
        if (tracks.agents.changesAt(number)) {
            last.add(new Report.Agents(tracks.agents.at(number)));
        }
        Track.Change scene = world.nextUpTo(number);
        List<AgentUpdate> minds = mindsOf(number);
        if (scene == null || tracks.store.forgottenFrames() > number) {
            throw new UncheckedIOException(new IOException(tracks.store.trouble()));
        }
        last.add(WorldTrack.withMinds(WorldTrack.frameIn(scene.bytes()), minds));
        return Stream.concat(notes.upTo(number).map(Tracks::noteIn), last.stream());
    }

    private List<AgentUpdate> mindsOf(long number) {
        while (!toCome.isEmpty() && toCome.getFirst().firstFrame <= number) {
            agents.add(toCome.removeFirst().read(from, to));
        }
        agents.removeIf(agent -> !agent.hasMore());
        List<AgentUpdate> minds = new ArrayList<>();
        for (TrackReader agent : agents) {
            Track.Change change = agent.nextUpTo(number);
            AgentUpdate update = change == null ? null : AgentTrack.updateIn(change.bytes());
            if (update != null) {
                minds.add(update);
            }
        }
        return minds;
    }
}
