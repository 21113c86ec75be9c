package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Rounds;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import org.jspecify.annotations.Nullable;

/**
 * {@code Repeat} and {@code Retry}: they run their child again while it gives one result. Each run begins on the next
 * tick, unless events are left for it.
 */
final class Loop extends Task {
    private final Status again;
    private final @Nullable Value limit;
    private final int runs;
    private final Rounds rounds;

    Loop(Blueprint node, String limitAttribute, Status again) {
        super(node.basis());
        this.again = again;
        this.limit = node.optionalValue(limitAttribute);
        this.runs = node.keeper().count("runs");
        this.rounds = node.rounds(children[0]);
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
        return rounds.open(agent) ? runRounds(agent) : runRound(agent);
    }

    private Status runRounds(LiveAgent agent) {
        Status status = Status.FAILURE;
        try {
            status = runRound(agent);
            while (status == Status.RUNNING && !children[0].isRunning(agent) && rounds.beginExtraRound(agent)) {
                status = runRound(agent);
            }
            return status;
        } finally {
            rounds.close(agent, status == Status.RUNNING);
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
