package dev.wits.editor.debug;

import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.History;
import dev.wits.protocol.history.Moment;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.StopReason;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an attached game has reported so far, and the moment of it that is shown. */
public final class GameState {
    /** For how many ticks a node that has ended, or a variable that has changed, still draws the eye. */
    private static final long RECENT_TICKS = 20;

    private final History history = new History();
    private Report.@Nullable Stopped stop;
    private @Nullable Moment past;
    private @Nullable Stretch stretch;

    /** The ticks from one to another, both included. */
    public record Stretch(long from, long to) {}

    void take(Report report) {
        history.add(report);
        if (report instanceof Report.Stopped stopped) {
            stop = stopped.reason() == StopReason.START ? null : stopped;
        } else if (report instanceof Report.Resumed) {
            stop = null;
        }
    }

    public String name() {
        return history.game();
    }

    public History history() {
        return history;
    }

    /** Returns the moment that the graphs, the variables and the world show. */
    public Moment moment() {
        return past == null ? history.latest() : past;
    }

    /** Returns whether that is a running game's latest moment, in which things can be changed. */
    public boolean isPresent() {
        return past == null;
    }

    /** Returns the ticks that are selected on the timeline. */
    public Optional<Stretch> stretch() {
        return Optional.ofNullable(stretch);
    }

    void select(@Nullable Stretch ticks) {
        stretch = ticks;
    }

    void show(long tick) {
        past = tick >= history.latest().tick() ? null : history.at(tick);
    }

    public List<AgentInfo> agents() {
        return moment().agents();
    }

    /** Returns where the game stands still, if it does. */
    public Optional<Report.Stopped> stop() {
        return Optional.ofNullable(past == null ? stop : null);
    }

    /** Returns the agent that is shown. */
    public Optional<AgentInfo> followed() {
        return Optional.ofNullable(moment().followed()).flatMap(this::agent);
    }

    /** Returns what is known of the agent that is shown. */
    public AgentState mind() {
        return moment().mind(moment().followed());
    }

    public Optional<AgentInfo> agent(long id) {
        return moment().agent(id);
    }

    /** Returns whether something that happened at a tick still draws the eye. */
    public boolean isRecent(long tick) {
        return moment().tick() - tick <= RECENT_TICKS;
    }
}
