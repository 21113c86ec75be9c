package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.WorldDrawing;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Applies reports to snapshots. */
public final class Replay {
    private Replay() {}

    /** Returns the snapshot after a report, which is the same one unless that is a frame, the agents or the sources. */
    public static GameSnapshot after(GameSnapshot before, Report report) {
        if (report instanceof Report.Frame frame) {
            return after(before, frame);
        }
        if (report instanceof Report.Sources sources) {
            return with(before, new LoadedSources(sources), before.agents());
        }
        return report instanceof Report.Agents list ? with(before, before.version(), list.agents()) : before;
    }

    private static GameSnapshot with(GameSnapshot before, LoadedSources version, List<AgentInfo> agents) {
        return new GameSnapshot(
                before.tick(),
                before.time(),
                version,
                agents,
                before.view(),
                before.shapes(),
                before.followed(),
                before.minds());
    }

    private static GameSnapshot after(GameSnapshot before, Report.Frame frame) {
        Map<Long, AgentState> minds = new LinkedHashMap<>();
        frame.minds()
                .forEach(mind ->
                        minds.put(mind.agent(), before.mind(mind.agent()).after(mind)));
        WorldDrawing world = frame.world();
        return new GameSnapshot(
                frame.tick(),
                frame.time(),
                before.version(),
                before.agents(),
                world == null ? before.view() : world.view(),
                world == null ? before.shapes() : world.after(before.shapes()),
                frame.followed(),
                Collections.unmodifiableMap(minds));
    }
}
