package dev.wits.protocol.history;

import dev.wits.protocol.Announcements;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.TickRecord;
import dev.wits.protocol.store.BlockStore;
import dev.wits.protocol.store.SpillFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's reports, from which any tick can be shown again. What does not fit in memory goes to disk, and the oldest
 * ticks are dropped only if that is full. One thread may add to it while others read, and a reader never waits for a
 * whole frame. Ranges of ticks include both ends.
 */
public final class GameHistory {
    private static final long USUAL_BYTES = 16L << 20;

    /** What is only said to one debugger. */
    private static final Set<Class<?>> NOT_KEPT = Set.of(
            Report.Controls.class,
            Report.Stopped.class,
            Report.Resumed.class,
            Report.Answer.class,
            Report.Survey.class,
            Report.Trouble.class);

    private final Tracks tracks;
    private final Map<Long, AgentInfo> everyone = new LinkedHashMap<>();
    private volatile List<AgentInfo> arrivals = List.of();
    private volatile Report.Welcome welcome = new Report.Welcome(MessageCodec.VERSION, "", 0);
    private volatile End end = new End(-1, Long.MIN_VALUE, GameSnapshot.NONE);

    /** The latest frame's snapshot, with the files and agents that have come since. */
    private GameSnapshot coming = GameSnapshot.NONE;

    /** The last frame that is stored whole. Its tick is the greatest so far, whatever a damaged recording says. */
    private record End(long frame, long tick, GameSnapshot snapshot) {}

    /** Makes one that spills into the state folder, since the temporary folder is itself in memory on many systems. */
    public GameHistory() {
        this(USUAL_BYTES, new SpillFile(Announcements.stateFolder()));
    }

    /** Makes one that keeps so many compressed bytes in memory. */
    public GameHistory(long memoryBytes, SpillFile disk) {
        tracks = new Tracks(new BlockStore(memoryBytes, disk));
    }

    /** Takes the next report. It keeps what tells of the game, and passes over what was only said to one debugger. */
    public void add(Report report) {
        long number = end.frame() + 1;
        tracks.store.reach(number);
        coming = coming.after(report);
        if (report instanceof Report.Welcome greeting) {
            welcome = greeting;
        } else if (report instanceof Report.Sources) {
            tracks.sources.set(number, coming.version());
        } else if (report instanceof Report.Agents list) {
            tracks.agents.set(number, list.agents());
            meet(list.agents());
        } else if (report instanceof Report.Frame frame) {
            long tick = Math.max(end.tick(), frame.tick());
            tracks.addFrame(number, tick, frame, end.snapshot(), coming);
            end = new End(number, tick, coming);
        } else if (!NOT_KEPT.contains(report.getClass())) {
            tracks.addNote(number, report);
        }
    }

    private void meet(List<AgentInfo> agents) {
        boolean isNews = false;
        for (AgentInfo agent : agents) {
            if (!agent.equals(everyone.get(agent.id()))) {
                everyone.put(agent.id(), agent);
                isNews = true;
            }
        }
        if (isNews) {
            arrivals = List.copyOf(everyone.values());
        }
    }

    /** Returns the game's name. */
    public String game() {
        return welcome.game();
    }

    /** Returns whether it has no frame yet. */
    public boolean isEmpty() {
        return end.frame() < 0;
    }

    /** Returns why ticks have been dropped, as a sentence, or "". */
    public String trouble() {
        return tracks.store.trouble();
    }

    /** Returns the oldest tick that it still has. */
    public long firstTick() {
        End last = end;
        return last.frame() < 0
                ? 0
                : tracks.tickOf(Math.min(tracks.store.forgottenFrames(), last.frame()), last.tick());
    }

    /** Returns the snapshot of the latest frame. */
    public GameSnapshot latest() {
        return end.snapshot();
    }

    /** Returns how things stood at the end of a tick: the latest kept tick that is no later, or else the first. */
    public GameSnapshot at(long tick) {
        End last = end;
        long wanted = Math.max(tick, firstTick());
        return wanted >= last.tick() ? last.snapshot() : tracks.snapshotOf(tracks.frameAt(wanted));
    }

    /** Returns everyone who has been in the game, in the order of their arrival. */
    public List<AgentInfo> agents() {
        return arrivals;
    }

    /** Returns what an agent did in a range of ticks, with gaps where it did nothing. It replays nothing. */
    public List<ActivitySpan> activities(long agent, long from, long to) {
        return tracks.of(agent)
                .map(track -> track.activities.between(Math.max(from, firstTick()), Math.min(to, end.tick())))
                .orElse(List.of());
    }

    /** Returns an agent at the end of each tick of a range in which it was watched. They are read as they are asked for. */
    public Stream<AgentMoment> moments(long agent, long from, long to) {
        return tracks.of(agent)
                .map(track -> new MomentReader(tracks, track, firstFrameFrom(from), lastFrameUpTo(to)).all())
                .orElseGet(Stream::empty);
    }

    /** Returns an agent's tapes of a range of ticks. */
    public List<TickRecord> tapes(long agent, long from, long to) {
        List<TickRecord> tapes = new ArrayList<>();
        long lastFrame = end.frame();
        // A frame may bring the tapes of earlier ticks, so it reads on to the first tape that is too late.
        tracks.of(agent)
                .ifPresent(track -> track.read(firstFrameFrom(from), lastFrame)
                        .upTo(lastFrame)
                        .map(change -> AgentTrack.updateIn(change.bytes()))
                        .flatMap(GameHistory::tapesIn)
                        .takeWhile(tape -> tape.tick() <= to)
                        .filter(tape -> tape.tick() >= from)
                        .forEach(tapes::add));
        return tapes;
    }

    private static Stream<TickRecord> tapesIn(@Nullable AgentUpdate update) {
        return update == null || update.tapes() == null ? Stream.empty() : update.tapes().stream();
    }

    /** Returns the log lines, faults, reloads and the like of a range of ticks. Those after the last frame count to its tick. */
    public Stream<Note> notes(long from, long to) {
        End last = end;
        long lastFrame = to >= last.tick() && from <= last.tick() ? last.frame() + 1 : lastFrameUpTo(to);
        return tracks.readNotes(firstFrameFrom(from), lastFrame)
                .upTo(lastFrame)
                .map(change -> new Note(tracks.tickOf(change.frame(), last.tick()), Tracks.noteIn(change)));
    }

    private long firstFrameFrom(long tick) {
        long frame = tick == Long.MIN_VALUE ? 0 : tracks.frameAt(tick - 1) + 1;
        return Math.max(frame, tracks.store.forgottenFrames());
    }

    private long lastFrameUpTo(long tick) {
        return Math.min(end.frame(), tracks.frameAt(tick));
    }

    /**
     * Returns reports from which another history can show all that this one now can. They are read as they are asked
     * for, which throws {@link java.io.UncheckedIOException} if they have been dropped in the meantime.
     */
    public Stream<Report> replay() {
        long lastFrame = end.frame();
        if (tracks.store.forgottenFrames() == 0) {
            return Stream.concat(Stream.of(welcome), new Replay(tracks, 0, lastFrame).reports());
        }
        long tick = firstTick();
        List<Report> start = new ArrayList<>(List.of(welcome));
        start.addAll(at(tick).asReports());
        return Stream.concat(start.stream(), new Replay(tracks, tracks.frameAt(tick) + 1, lastFrame).reports());
    }
}
