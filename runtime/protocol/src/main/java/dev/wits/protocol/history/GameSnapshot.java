package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldDrawing;
import java.util.Collections;
import java.util.LinkedHashMap;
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
public record GameSnapshot(
        long tick,
        double time,
        LoadedSources version,
        List<AgentInfo> agents,
        WorldBounds view,
        List<Shape> shapes,
        @Nullable Long followed,
        Map<Long, AgentState> minds) {
    /** What is known before the first report. */
    public static final GameSnapshot NONE = new GameSnapshot(
            0, 0, LoadedSources.NONE, List.of(), new WorldBounds(0, 0, 1, 1), List.of(), null, Map.of());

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

    /** Returns what an agent is doing. It is cheap enough to ask of every agent in a crowd, which {@link #mind} is not. */
    public Activity activity(long id) {
        return minds instanceof StoredMinds stored
                ? stored.activity(id)
                : version.activities().of(mind(id));
    }

    /** Returns the snapshot after a report, which is this one unless that is a frame, the agents or the sources. */
    public GameSnapshot after(Report report) {
        if (report instanceof Report.Sources sources) {
            return new GameSnapshot(tick, time, new LoadedSources(sources), agents, view, shapes, followed, minds);
        }
        if (report instanceof Report.Agents list) {
            return new GameSnapshot(tick, time, version, list.agents(), view, shapes, followed, minds);
        }
        return report instanceof Report.Frame frame ? afterFrame(frame) : this;
    }

    private GameSnapshot afterFrame(Report.Frame frame) {
        Map<Long, AgentState> next = new LinkedHashMap<>();
        for (AgentUpdate update : frame.minds()) {
            next.put(update.agent(), mind(update.agent()).after(update));
        }
        WorldDrawing world = frame.world();
        return new GameSnapshot(
                frame.tick(),
                frame.time(),
                version,
                agents,
                world == null ? view : world.view(),
                world == null ? shapes : world.after(shapes),
                frame.followed(),
                Collections.unmodifiableMap(next));
    }

    /** Returns the reports that lead to this snapshot from nothing. */
    List<Report> asReports() {
        List<AgentUpdate> whole = minds.entrySet().stream()
                .map(entry -> entry.getValue().asUpdate(entry.getKey()))
                .toList();
        return List.of(
                version.sources(),
                new Report.Agents(agents),
                new Report.Frame(tick, time, followed, new WorldDrawing(view, shapes, List.of()), whole));
    }
}
