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
        return new Stop(
                reason,
                null,
                null,
                reason == StopReason.START ? "The game has yet to start." : "The game stands between two ticks.");
    }

    Report.Stopped asReport(long tick, SourceMap sourceMap) {
        return new Report.Stopped(
                reason,
                tick,
                agent == null ? null : agent.entity().id(),
                site == null ? null : sourceMap.keyOf(site.node()),
                site == null ? List.of() : sourceMap.callsOf(site),
                detail);
    }
}
