package dev.wits.debug.session;

import dev.wits.debug.watch.SourceMap;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.StopReason;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the game stands still.
 *
 * @param agent null between ticks
 * @param site null unless the agent is at a node
 */
record Stop(
        StopReason reason,
        @Nullable LiveAgent agent,
        @Nullable NodeSite site,
        String detail) {
    static Stop betweenTicks(StopReason reason) {
        String detail =
                reason == StopReason.START ? "The game has yet to start." : "The game stands between two ticks.";
        return new Stop(reason, null, null, detail);
    }

    Report.Stopped asReport(long tick, SourceMap sourceMap) {
        Long id = agent == null ? null : agent.entity().id();
        return site == null
                ? new Report.Stopped(reason, tick, id, null, List.of(), detail)
                : new Report.Stopped(reason, tick, id, sourceMap.keyOf(site.node()), sourceMap.callsOf(site), detail);
    }
}
