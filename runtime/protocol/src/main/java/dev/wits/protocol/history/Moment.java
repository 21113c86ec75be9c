package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Area;
import dev.wits.protocol.message.Drawing;
import dev.wits.protocol.message.Mind;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was at one tick. It never changes.
 *
 * @param version the files that it ran
 * @param followed the agent that was followed, or null
 * @param minds the agents that were watched, by id
 */
public record Moment(
        long tick,
        double time,
        Version version,
        List<AgentInfo> agents,
        Area view,
        List<Shape> shapes,
        @Nullable Long followed,
        Map<Long, AgentState> minds) {
    /** What is known before the first report. */
    public static final Moment NONE =
            new Moment(0, 0, Version.NONE, List.of(), new Area(0, 0, 1, 1), List.of(), null, Map.of());

    public Optional<AgentInfo> agent(long id) {
        return agents.stream().filter(agent -> agent.id() == id).findFirst();
    }

    public Optional<AgentInfo> agent(String name) {
        return agents.stream().filter(agent -> agent.name().equals(name)).findFirst();
    }

    /** Returns what is known of an agent, which is nothing if it was not watched. */
    public AgentState mind(@Nullable Long id) {
        return id == null ? AgentState.UNKNOWN : minds.getOrDefault(id, AgentState.UNKNOWN);
    }

    /** Returns the reports that lead to this moment from nothing. */
    List<Report> asReports() {
        List<Mind> whole = minds.entrySet().stream()
                .map(entry -> entry.getValue().asMind(entry.getKey()))
                .toList();
        return List.of(
                version.sources(),
                new Report.Agents(agents),
                new Report.Frame(tick, time, followed, new Drawing(view, shapes, List.of()), whole));
    }
}
