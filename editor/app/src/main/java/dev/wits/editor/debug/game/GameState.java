package dev.wits.editor.debug.game;

import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.StopReason;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** What a game has reported, whether it still runs or not, and the snapshot of it that is shown. */
public final class GameState {
    /** For how many ticks a node that has ended, or a variable that has changed, still draws the eye. */
    private static final long RECENT_TICKS = 20;

    private final GameHistory history;
    private final Map<Path, Stretch> files = new LinkedHashMap<>();
    private Kind kind;
    private GameSnapshot latest;
    private Report.@Nullable Stopped stop;
    private @Nullable GameSnapshot past;
    private @Nullable Stretch stretch;

    /** Whom the designer follows, also at a snapshot when that agent is not in the game. */
    private @Nullable AgentInfo subject;

    private GameSnapshot shown = GameSnapshot.NONE;
    private @Nullable AgentInfo followed;

    /** Where the reports come from. */
    public enum Kind {
        LIVE,
        /** A game that has gone. */
        ENDED,
        RECORDED
    }

    /** The ticks from one to another, both included. */
    public record Stretch(long from, long to) {
        /** Returns the first tick that passes a test which all later ones pass too, or else the last. */
        public long first(LongPredicate test) {
            long low = from;
            long high = to;
            while (low < high) {
                long middle = (low + high) >>> 1;
                if (test.test(middle)) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return low;
        }

        public boolean contains(long tick) {
            return from <= tick && tick <= to;
        }
    }

    GameState(GameHistory history, Kind kind) {
        this.history = history;
        this.kind = kind;
        latest = history.latest();
        subject = Optional.ofNullable(latest.followed())
                .flatMap(latest::agent)
                .or(() -> latest.agents().stream().findFirst())
                .orElse(null);
        settle();
    }

    /** Takes the game's newest snapshot. The history, which another thread adds to, may already be further on. */
    void catchUp(GameSnapshot newest) {
        latest = newest;
        if (past == null) {
            settle();
        }
    }

    void take(Report report) {
        if (report instanceof Report.Stopped stopped && stopped.reason() != StopReason.START) {
            stop = stopped;
            show(Long.MAX_VALUE);
        } else if (report instanceof Report.Resumed) {
            stop = null;
        }
    }

    void end() {
        kind = Kind.ENDED;
        stop = null;
        settle();
    }

    void show(long tick) {
        past = tick >= latest.tick() || history.firstTick() >= latest.tick() ? null : history.at(tick);
        settle();
    }

    /** In the present it is the game that says whom it follows, so this has no effect there. */
    void choose(AgentInfo agent) {
        subject = agent;
        settle();
    }

    void select(@Nullable Stretch ticks) {
        stretch = ticks;
    }

    private void settle() {
        GameSnapshot snapshot = past == null ? latest : past;
        if (isPresent()) {
            followed = Optional.ofNullable(snapshot.followed())
                    .flatMap(snapshot::agent)
                    .orElse(null);
            subject = followed == null ? subject : followed;
            shown = snapshot;
            return;
        }
        // Games bring a character back as a new agent, and the designer means the character.
        followed = subject()
                .flatMap(agent -> snapshot.agent(agent.id()).or(() -> snapshot.agent(agent.name())))
                .orElse(null);
        shown = new GameSnapshot(
                snapshot.tick(),
                snapshot.time(),
                snapshot.version(),
                snapshot.agents(),
                snapshot.view(),
                snapshot.shapes(),
                followed == null ? null : followed.id(),
                snapshot.minds());
    }

    public String name() {
        return history.game();
    }

    public Kind kind() {
        return kind;
    }

    public GameHistory history() {
        return history;
    }

    /** Returns the ticks that can be shown. */
    public Stretch ticks() {
        return new Stretch(Math.min(history.firstTick(), latest.tick()), latest.tick());
    }

    /** Returns the snapshot that the graphs, the variables and the world show. */
    public GameSnapshot snapshot() {
        return shown;
    }

    /** Returns whether that is a running game's latest snapshot, in which things can be changed. */
    public boolean isPresent() {
        return kind == Kind.LIVE && past == null;
    }

    /** Returns whether there are later snapshots than the one shown. */
    public boolean isRewound() {
        return past != null;
    }

    /** Returns the ticks that are selected on the timeline. */
    public Optional<Stretch> stretch() {
        return Optional.ofNullable(stretch);
    }

    public List<AgentInfo> agents() {
        return shown.agents();
    }

    /** Returns where the game stands still, if it does so at the snapshot that is shown. */
    public Optional<Report.Stopped> stop() {
        return Optional.ofNullable(past == null ? stop : null);
    }

    boolean standsStill() {
        return stop != null;
    }

    /** Returns the agent that is shown. */
    public Optional<AgentInfo> followed() {
        return Optional.ofNullable(followed);
    }

    /** Returns the agent that was chosen last, even if it is not in the game at the snapshot that is shown. */
    public Optional<AgentInfo> subject() {
        return Optional.ofNullable(subject);
    }

    /** Returns what is known of the agent that is shown. */
    public AgentState mind() {
        return shown.mind(shown.followed());
    }

    public Optional<AgentInfo> agent(long id) {
        return shown.agent(id);
    }

    /** Returns whether something that happened at a tick still draws the eye. */
    public boolean isRecent(long tick) {
        return shown.tick() - tick <= RECENT_TICKS;
    }

    /** Returns the recordings that hold some of this history, with the ticks that each has. */
    public Map<Path, Stretch> files() {
        return Collections.unmodifiableMap(files);
    }

    /** Notes that a file, given by its absolute path, holds these ticks. */
    public void keptIn(Path file, Stretch ticks) {
        files.put(file, ticks);
    }
}
