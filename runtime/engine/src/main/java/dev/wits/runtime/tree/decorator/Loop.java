package dev.wits.runtime.tree.decorator;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import org.jspecify.annotations.Nullable;

/**
 * {@code Repeat} and {@code Retry}: they run their child again while it gives one result. Each run begins on the next
 * tick, unless events are left for it.
 */
public final class Loop extends Task {
    private final Status again;
    private final @Nullable Value limit;
    private final int runs;
    private final LoopEvents loopEvents;

    public Loop(NodeContext node, String limitAttribute, Status again) {
        super(node.basis());
        this.again = again;
        this.limit = node.optionalValue(limitAttribute);
        this.runs = node.allocator().count("runs");
        this.loopEvents = node.loopEvents(children[0]);
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.ints[runs] = 0;
    }

    @Override
    protected Status run(LiveAgent agent) {
        if (!children[0].isRunning(agent) && isDone(agent)) {
            return again;
        }
        return loopEvents.open(agent) ? runRounds(agent) : runRound(agent);
    }

    private Status runRounds(LiveAgent agent) {
        Status status = Status.FAILURE;
        try {
            status = runRound(agent);
            while (status == Status.RUNNING && !children[0].isRunning(agent) && loopEvents.beginExtraRound(agent)) {
                status = runRound(agent);
            }
            return status;
        } finally {
            loopEvents.close(agent, status == Status.RUNNING);
        }
    }

    private Status runRound(LiveAgent agent) {
        Status status = children[0].tick(agent);
        if (status != again) {
            return status;
        }
        agent.ints[runs]++;
        return isDone(agent) ? again : Status.RUNNING;
    }

    private boolean isDone(LiveAgent agent) {
        return limit != null && agent.ints[runs] >= limit.whole(agent);
    }
}
